import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { seededRandom } from '../../src/cards/random.ts';
import { defaultRules } from '../../src/engine/options.ts';
import { verdictOn } from '../../src/games/formats.ts';
import { GAMES } from '../../src/games/list.ts';
import { dealPath } from '../../src/links/deal.ts';
import { challengePath } from '../../src/links/same-cards.ts';
import { randomRecord, swappingRecord } from '../../src/replay/testing/stories.ts';
import { PHONE, PHONE_ON_SIDE } from './testing/app.ts';
import { expectAccessible, expectNoSidewaysScroll } from './testing/axe.ts';
import { handOf, nextPrompt, playDeal, scoreRows } from './testing/player.ts';
import { expectText, runningApp } from './testing/suite.ts';

const app = runningApp();
const TALL_PHONE = { width: 390, height: 844 };

function openCards(page) {
  return page.locator('.replay-hand [data-card]').count();
}

function button(page, name) {
  return page.getByRole('button', { name, exact: true });
}

/** The button may stand where the last card did, and a tap there so soon counts as a slip. */
function pressAfterDeal(page, name) {
  return button(page, name).press('Enter');
}

/** The whole replay is in sight, and no card's corner is hidden by the next card. */
async function expectLegible(page, viewport) {
  await page.setViewportSize(viewport);
  await expectNoSidewaysScroll(page);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(viewport.height);
  const corner = await page.locator('.replay-hand [data-card]').first().boundingBox();
  expect(corner.width).toBeGreaterThan(16);
}

it('opens a deal of a file, steps through it, and shares it as a link and a file', async () => {
  const record = swappingRecord('hearts');
  const line = JSON.stringify(record);
  const { page } = await app.visit(PHONE);
  await page.goto('/deal');
  const buffer = Buffer.from(`${line.slice(0, 200)}\n${line}\n`);
  await page.getByLabel('Choose a file').setInputFiles({ name: 'a.jsonl', mimeType: '', buffer });
  await page.getByText('The text is cut off or garbled.').waitFor();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Replay: No. 2' }).tap();

  await expect.poll(() => openCards(page)).toBe(52);
  await button(page, 'Next').tap();
  await page.keyboard.press('Shift+ArrowRight');
  await expectText(page.getByRole('status'), 'takes the trick');
  expect(await openCards(page)).toBe(48);
  await expectAccessible(page);
  for (const viewport of [PHONE_ON_SIDE.viewport, TALL_PHONE, PHONE.viewport]) {
    await expectLegible(page, viewport);
  }
  await page.getByLabel('Which cards to show').selectOption('As Player 2 saw it');
  expect(await openCards(page)).toBe(12);

  await button(page, 'Share').tap();
  const link = await page.getByRole('textbox', { name: 'Link to the deal' }).inputValue();
  const saving = page.waitForEvent('download');
  await button(page, 'Save as a file').tap();
  expect(readFileSync(await (await saving).path(), 'utf8')).toBe(`${line}\n`);

  await page.goto(link.slice(0, -5));
  await page.getByText('Part of the link is missing.').waitFor();
  await page.getByLabel('Paste a link').fill(`Look: ${link}!`);
  await page.keyboard.press('Enter');
  await expect.poll(() => openCards(page)).toBe(12);
});

it('plays on from a decision, compares, and returns to it', async () => {
  const record = randomRecord('sproyte', 1);
  const { seat } = record.plays[31];
  const { page } = await app.visit(PHONE);
  await page.goto(dealPath(record, { seat, names: [], play: 31 }));
  await button(page, 'Home').waitFor();
  await page.getByLabel('Which cards to show').selectOption({ index: 1 });
  await page.getByLabel('Which cards to show').selectOption('All hands open');
  await button(page, 'Play from here').tap();
  await playDeal(page);
  const [before, now] = await scoreRows(page);
  expect(before).toEqual(verdictOn(record).points);
  const gain = now[seat] - before[seat];
  const verdict = ['worse', 'same', 'better'][Math.sign(gain) + 1];
  await expectText(page.getByRole('dialog').getByRole('heading'), verdict);
  await expectAccessible(page);
  await pressAfterDeal(page, 'Back to the replay');
  await expectText(page.getByRole('heading'), 'trick 11 of 12');
});

it('plays the same cards as a friend, and compares the totals', async () => {
  const game = GAMES.sproyte;
  const setup = game.shuffle(null, seededRandom(1));
  const sender = { name: '<Åse>', points: [9], assisted: true };
  const terms = { game: game.id, rules: defaultRules(game.options), level: 'easy' };
  const { page } = await app.visit(PHONE);
  await page.goto(challengePath({ ...terms, setups: [setup], sender }));
  await page.getByText('<Åse> ended on 9.').waitFor();
  await expectAccessible(page);
  await button(page, 'Play the cards').tap();
  await nextPrompt(page);
  expect((await handOf(page)).sort()).toEqual(setup.hands[0].toSorted());

  await playDeal(page);
  await button(page, 'Send your result back').waitFor();
  const [[own, theirs], , [atTable]] = await scoreRows(page);
  expect([own, theirs]).toEqual([atTable, 9]);
  await expectText(page.locator('.comparison h2'), `<Åse> did ${9 - own} point`);
  await expectText(page.locator('.comparison'), '<Åse> used undo or hints.');
  await pressAfterDeal(page, 'Send your result back');
  const reply = await page.getByRole('textbox', { name: 'Link to your result' }).inputValue();

  await page.goto(reply);
  await expectText(page.locator('main'), 'Either it is the link that you sent');
  expect(await page.locator('.comparison').count()).toBe(0);
});
