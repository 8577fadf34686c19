export const FOUR = ['Anna', 'Bo', 'Carl', 'Dorte'];

export function press(within, name) {
  return within.getByRole('button', { name, exact: true }).click();
}

/** Fills in the form at /pad and starts. `rules` are the labels of number fields, with values. */
export async function startPad(page, game, names, rules = {}) {
  await page.goto('/pad');
  await page.getByRole('radio', { name: game }).check();
  await page
    .getByRole('group', { name: 'Number of players' })
    .getByLabel(`${names.length}`)
    .check();
  for (const [seat, name] of names.entries()) {
    await page.getByRole('textbox', { name: `Player ${seat + 1}` }).fill(name);
  }
  await page.getByText('House rules:').click();
  for (const [label, value] of Object.entries(rules)) {
    if (value === true) await page.getByLabel(label).check();
    else await page.getByLabel(label).fill(String(value));
  }
  await press(page, 'Start the match');
  await page.locator('.score-sheet').waitFor();
}

export async function giveNumbers(page, numbers) {
  for (const number of numbers) await press(page.getByRole('dialog'), String(number));
}

export function pick(page, group, name) {
  const choices = page.getByRole('dialog').getByRole('group', { name: group });
  return choices.getByRole('radio', { name }).check();
}

export async function enterDeal(page, numbers, group, choice) {
  await press(page, 'Enter the deal');
  await giveNumbers(page, numbers);
  await pick(page, group, choice);
  await press(page, 'Save');
}

/** Makes a club on the server, and has the browser know its editing link. */
export async function joinClub(page, url, name = 'Klubben') {
  const headers = { 'content-type': 'application/json' };
  const body = JSON.stringify({ name });
  const links = await (await fetch(`${url}/api/clubs`, { method: 'POST', headers, body })).json();
  const club = { ...links, name, players: FOUR };
  await rememberClubs(page, [club]);
  const entries = async () => (await (await fetch(`${url}/api/clubs/${links.id}`)).json()).entries;
  async function change(command) {
    const reply = await fetch(`${url}/api/clubs/${links.id}/changes`, {
      method: 'POST',
      headers: { ...headers, authorization: `Bearer ${links.editKey}` },
      body: JSON.stringify({ id: crypto.randomUUID(), ...command }),
    });
    if (!reply.ok) throw new Error(await reply.text());
  }
  const add = (result) => change({ type: 'add', result });
  return { club, change, add, results: async () => (await entries()).map(({ result }) => result) };
}

export function rememberClubs(page, clubs) {
  const stored = JSON.stringify({ version: 1, clubs });
  return page.evaluate((json) => localStorage.setItem('stikk.clubs', json), stored);
}
