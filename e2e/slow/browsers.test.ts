import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { FIREFOX, launch, WEBKIT } from './testing/browsers.ts';
import { move, playDeal, playNow, tableOf, totalsOf } from './testing/player.ts';
import { startWatchedHost, startWatchedServer } from './testing/watched.ts';

/** All the hearts and the queen, or a moon. */
const HEARTS_SUMS = [26, 78];
const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

let server = null;
let host = null;

beforeAll(async () => {
  [server, host] = await Promise.all([startWatchedServer(), startWatchedHost()]);
});
afterAll(() => Promise.all([server?.stop(), host?.stop()]));

async function expectSameAfterReload(page) {
  const before = await tableOf(page);
  await page.reload();
  expect(await tableOf(page)).toEqual(before);
}

for (const browser of [WEBKIT, FIREFOX]) {
  describe.runIf(browser.isInstalled)(browser.name, () => {
    let page = null;
    beforeAll(async () => {
      page = await launch(browser);
    });
    afterEach(async () => expect(await page.problems()).toEqual([]));
    afterAll(() => page?.close());

    it('would tell these tests of an error on a page', async () => {
      await page.visit(server.url);
      await page.run(() => void setTimeout(() => reportError(new Error('On purpose'))));
      await expect.poll(page.problems).toHaveLength(1);
    });

    it('plays a deal of Hearts through a reload', async () => {
      await page.visit(server.url);
      await playNow(page, 'Hearts');
      await move(page);
      await move(page);
      await expectSameAfterReload(page);
      expect(HEARTS_SUMS).toContain(sumOf(await playDeal(page)));
    });

    it('plays a deal of Sprøyte through a reload, on a plain file host', async () => {
      await page.visit(host.url);
      await playNow(page, 'Sprøyte');
      await move(page);
      await expectSameAfterReload(page);
      const totals = await playDeal(page);
      expect(totals.map((points) => points >= 0 && points <= 8)).toEqual([true, true, true]);
      expect(await page.texts('dialog .score-sheet tbody tr')).toHaveLength(1);
    });

    it('keeps score on the pad, and marks what is chosen', async () => {
      await page.visit(server.url);
      await page.click('a', 'Score pad');
      await page.click('label', 'Hearts');
      const looks = await page.run(() =>
        [...document.querySelector('.segments').querySelectorAll('input')].map(
          (input) => getComputedStyle(input.nextElementSibling).fontWeight,
        ),
      );
      expect(looks).toEqual(['600', '400']);
      for (const [seat, name] of ['Anna', 'Bo', 'Carl', 'Dorte'].entries()) {
        await page.type(`Player ${seat + 1}`, name);
      }
      await page.click('button', 'Start the match');
      await page.click('button', 'Enter the deal');
      for (const hearts of ['0', '9', '1']) await page.click('.count-keys button', hearts);
      await page.click('.deal-entry > fieldset:last-of-type label', 'Carl');
      await page.click('dialog button', 'Save');
      await page.see('.next-deal', 'Pass to the right');
      await page.reload();
      expect(await totalsOf(page)).toEqual([0, 9, 14, 3]);
    });

    it('starts a club, adds a winner, and draws the charts of the example', async () => {
      await page.visit(server.url);
      await page.click('a', 'Clubs');
      await page.type('The club’s name', 'Torsdag');
      await page.click('button', 'Start a club');
      await page.click('button', 'Add tonight’s winner');
      await page.type('Winner', 'Liv');
      await page.click('dialog button', 'Save');
      await page.see('.big-number', '1');
      await page.reload();
      await page.see('.result', 'Liv');

      await page.open(`${server.url}/club/example`);
      await page.until(() => document.querySelectorAll('.chart > div > svg').length === 2);
    });

    it('plays a deal with a friend at an online table, through a reload', async () => {
      const friend = await launch(browser);
      onTestFinished(friend.close);
      await Promise.all([page.visit(server.url), friend.visit(server.url)]);
      await page.click('a', 'Play with friends');
      await page.type('Your name', 'Bo');
      await page.click('button', 'Make a table');
      await page.see('.seat-list', 'Bo');
      await friend.open(await page.run(() => location.href));
      await friend.type('Your name', 'Kai');
      await friend.click('button', 'Sit down');
      await page.click('button', 'Start with 2 bots');
      await expectSameAfterReload(friend);

      const [mine, theirs] = await Promise.all([page, friend].map(playDeal));
      expect(HEARTS_SUMS).toContain(sumOf(mine));
      expect(theirs).toEqual(mine);
      expect(await friend.problems()).toEqual([]);
    });
  });
}
