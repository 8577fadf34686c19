export const LEGAL = '.hand-card[data-state="legal"]';

export async function playNow(page, game) {
  await page.getByRole('button', { name: `Play now: ${game}` }).click();
  await page.locator('.hand-card').first().waitFor();
}

export function handOf(page) {
  return page.locator('.hand-card').evaluateAll((cards) => cards.map((card) => card.dataset.card));
}

/** Waits for the player's turn or the score sheet: 'play', 'pass', 'exchange' or 'scores'. */
export async function nextPrompt(page) {
  const prompt = await page.waitForFunction(() => {
    if (document.querySelector('.table[data-phase="scoring"]')) return 'scores';
    return document.querySelector('.status')?.dataset.turn;
  });
  return prompt.jsonValue();
}

/** Touches the corner, which is the part of a card that its neighbour never covers. */
export function touchCard(page, card, how = 'click') {
  const target = page.locator(`.hand-card[data-card="${card}"]`);
  return target[how]({ position: { x: 14, y: 26 } });
}

export function legalCards(page) {
  return page.locator(LEGAL).evaluateAll((cards) => cards.map((card) => card.dataset.card));
}

export function cardGone(page, card) {
  return page.locator(`.hand-card[data-card="${card}"]`).waitFor({ state: 'detached' });
}

/** Makes the next move with the mouse. Returns what was asked. */
export async function moveByMouse(page) {
  const prompt = await nextPrompt(page);
  if (prompt === 'scores') return prompt;
  const chosen = (await legalCards(page)).slice(0, prompt === 'play' ? 1 : 3);
  for (const card of chosen) await touchCard(page, card);
  if (prompt !== 'play') await page.locator('.swap-button').click();
  await cardGone(page, chosen[0]);
  return prompt;
}

export async function playMoves(page, moves) {
  for (let move = 0; move < moves; move++) await moveByMouse(page);
  await nextPrompt(page);
}

/** Runs in the page. Cuts the pauses between cards, and returns a way to put them back. */
export function cutPauses() {
  const patient = window.setTimeout;
  window.setTimeout = (then, delay, ...rest) => patient(then, delay < 1000 ? 0 : delay, ...rest);
  return () => (window.setTimeout = patient);
}

/** At the table's own pace a deal takes twenty seconds. `playMoves` keeps that pace. */
export async function playDeal(page, move = moveByMouse) {
  const restore = await page.evaluateHandle(cutPauses);
  while ((await move(page)) !== 'scores');
  await page.getByRole('dialog').waitFor();
  await restore.evaluate((run) => void run());
}

/** The numbers on the score sheet: a row for each deal, then the totals. */
export function scoreRows(page) {
  return page
    .locator('.score-sheet:not(.beside *) :is(tbody, tfoot) tr')
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.querySelectorAll('td')].map((cell) =>
          Number.parseInt(cell.textContent.replace('−', '-'), 10),
        ),
      ),
    );
}

export async function tableOf(page) {
  await nextPrompt(page);
  const trick = await page
    .locator('.trick-card')
    .evaluateAll((cards) => cards.map((c) => c.ariaLabel));
  const seats = await page.locator('.plate').allTextContents();
  return { hand: (await handOf(page)).sort(), trick, seats };
}
