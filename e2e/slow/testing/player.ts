import { cutPauses, LEGAL } from '../../browser/testing/player.ts';

export async function playNow(page, game) {
  await page.see('main[data-ready="true"]');
  await page.click('button', `Play now: ${game}`);
  await page.see('.hand-card');
}

export function cardsIn(page, selector = '.hand-card') {
  return page.run(
    (all) => [...document.querySelectorAll(all)].map((c) => c.dataset.card),
    selector,
  );
}

export function cardGone(page, card) {
  return page.until((gone) => !document.querySelector(`.hand-card[data-card="${gone}"]`), card);
}

/** Waits for the player's turn or the score sheet: 'play', 'pass', 'exchange' or 'scores'. */
export function nextPrompt(page) {
  return page.until(() => {
    if (document.querySelector('.table[data-phase="scoring"]')) return 'scores';
    return document.querySelector('.status')?.dataset.turn;
  });
}

/** Makes the next move. Returns what was asked. */
export async function move(page) {
  const prompt = await nextPrompt(page);
  if (prompt === 'scores') return prompt;
  const chosen = (await cardsIn(page, LEGAL)).slice(0, prompt === 'play' ? 1 : 3);
  for (const card of chosen) await page.click(`.hand-card[data-card="${card}"]`);
  if (prompt !== 'play') await page.click('.swap-button');
  await cardGone(page, chosen[0]);
  return prompt;
}

export async function tableOf(page) {
  await nextPrompt(page);
  return { hand: (await cardsIn(page)).sort(), seats: await page.texts('.plate') };
}

export async function totalsOf(page) {
  await page.see('.score-sheet:not(.beside *) tfoot td');
  const totals = await page.texts('.score-sheet:not(.beside *) tfoot td');
  return totals.map((total) => Number(total.replace('−', '-')));
}

/** Plays to the score sheet, and returns its totals. */
export async function playDeal(page) {
  await page.run(cutPauses);
  while ((await move(page)) !== 'scores');
  return totalsOf(page);
}
