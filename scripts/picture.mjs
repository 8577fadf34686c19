// Makes the README's picture: a large screen and a phone, at fixed moments of seeded play.
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { runnerImport } from 'vite';
import { findChromium } from './chromium.mjs';
import { ROOT } from './run.mjs';

/** @type {(path: string) => Promise<any>} */
const load = async (path) => (await runnerImport(join(ROOT, 'e2e/browser/testing', path))).module;
const { startServer, visit } = await load('app.ts');
const { matchAt, openPlanted } = await load('planted.ts');

const PICTURE = { width: 1640, height: 820 };

/** @typedef {import('../src/table/snapshot.ts').Snapshot} Snapshot */

/** @type {(seen: Snapshot) => boolean} */
function isUnderQueen({ turn, dealIndex, view: { plays } }) {
  const hearts = plays.filter(({ card }) => card.endsWith('H')).length;
  const isLast = plays.length % 4 === 3 && plays.slice(-3).some(({ card }) => card === 'QS');
  const legal = turn?.legal ?? [];
  const follows = legal.length > 1 && legal.every(([, suit]) => suit === 'S');
  const mayDuck = follows && legal.includes('KS') && !legal.includes('AS');
  return dealIndex >= 2 && isLast && hearts > 1 && mayDuck;
}

/** @type {(seen: Snapshot & { view: { cut?: string } }) => boolean} */
function isFreeToTrump({ turn, dealIndex, view: { plays, hand, cut } }) {
  const isFree = turn?.ask === 'play' && turn.legal.length === hand.length;
  return (
    dealIndex === 2 &&
    isFree &&
    plays.length === 8 &&
    new Set(hand.map(([, suit]) => suit)).size === 3 &&
    hand.filter((card) => card.endsWith('H')).length > 3 &&
    /[6-9]H/.test(cut ?? '')
  );
}

const browser = await chromium.launch({ executablePath: await findChromium() });
const server = await startServer(join(ROOT, 'dist/cli.js'));

/** @type {(viewport: object, match: object, withHint: boolean) => Promise<string>} */
async function photograph(viewport, match, withHint) {
  const { page } = await visit(browser, server.url, { viewport, deviceScaleFactor: 2 });
  await openPlanted(page, match);
  if (withHint) {
    await page.getByRole('button', { name: 'Hint' }).click();
    await page.locator('.table-note').waitFor();
    await page.mouse.move(0, 0);
  }
  await page.waitForLoadState('networkidle');
  return `data:image/png;base64,${(await page.screenshot()).toString('base64')}`;
}

try {
  const large = await photograph(
    { width: 1440, height: 900 },
    matchAt('hearts', isUnderQueen),
    true,
  );
  const phone = await photograph(
    { width: 375, height: 780 },
    matchAt('sproyte', isFreeToTrump),
    false,
  );
  const page = await browser.newPage({ viewport: PICTURE });
  await page.setContent(`
    <style>
      body { display: flex; gap: 32px; align-items: center; justify-content: center; }
      body { height: 100vh; margin: 0; }
      img { height: 740px; border: 10px solid #22282a; border-radius: 22px; }
      img + img { border-radius: 36px; }
    </style>
    <img src="${large}"><img src="${phone}">`);
  await page.screenshot({ path: join(ROOT, 'docs/screenshot.png'), omitBackground: true });
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
