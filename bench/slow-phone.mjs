// The expert in Chromium with the CPU slowed four times. Build first. `--frames` times only the table.
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { build } from 'vite';
import { findChromium } from '../scripts/chromium.mjs';
import { ROOT } from '../scripts/run.mjs';
import { quantile, withError } from './figures.mjs';
import { onNewDatabase } from './server.mjs';

/** @typedef {import('playwright-core').Page} Page */

const SLOWDOWN = 4;
const DEALS = 3;
const PHONE = { viewport: { width: 360, height: 640 }, locale: 'en-GB' };
const MONITOR = { ...PHONE, viewport: { width: 1280, height: 800 } };
/** Three frames of a usual screen. */
const STUTTER_MS = 50;

/** Chromium slows only a page's own thread, so here the expert thinks there, with no deadline. */
const TIME_PLAYS = `(game) => {
  const match = stikk.createMatch(game, { seed: 1 });
  const times = [];
  while (match.scores().length < ${DEALS}) {
    const request = match.request(match.toAct()[0]);
    const started = performance.now();
    const move = stikk.chooseMove(request, { level: 'expert', seed: 1 });
    if (request.legal.length > 1) times.push([request.ask, performance.now() - started]);
    match.act(request.seat, move);
  }
  return times;
}`;

/** Plays a deal in the app, and gives the time between each two frames. */
const TIME_FRAMES = `new Promise((resolve) => {
  const frames = [];
  const playing = setInterval(() => {
    const ask = document.querySelector('.status').dataset.turn;
    const cards = document.querySelectorAll('[data-state="legal"][data-raised="false"]');
    const button = document.querySelector('.swap-button:enabled');
    if (ask) (button ?? cards[0])?.click();
  }, 400);
  requestAnimationFrame(function next(time) {
    frames.push(time);
    if (!document.querySelector('[data-phase="scoring"]')) return requestAnimationFrame(next);
    clearInterval(playing);
    resolve(frames.slice(1).map((each, index) => each - frames[index]));
  });
})`;

const browser = await chromium.launch({ executablePath: await findChromium() });

/** @param {typeof PHONE} device @returns {Promise<Page>} */
async function slowPage(device = PHONE) {
  const page = await browser.newPage(device);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return page;
}

/** @returns {Promise<string>} */
async function bundledLibrary() {
  const formats = /** @type {['iife']} */ (['iife']);
  const lib = { entry: join(ROOT, 'dist/index.js'), formats, name: 'stikk' };
  const built = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } });
  return /** @type {import('vite').Rolldown.RolldownOutput[]} */ (built)[0]?.output[0].code ?? '';
}

/** @param {string} game @param {string} library @returns {Promise<void>} */
async function timePlays(game, library) {
  const page = await slowPage();
  await page.addScriptTag({ content: library });
  /** @type {[string, number][]} */
  const times = await page.evaluate(`(${TIME_PLAYS})('${game}')`);
  for (const ask of new Set(times.map(([each]) => each))) {
    const own = times.filter(([each]) => each === ask).map(([, time]) => time);
    const [median, most, all] = [0.5, 0.95, 1].map((share) => quantile(own, share).toFixed(0));
    console.log(
      `${game}, ${own.length} × ${ask}: median ${median}, 95 % ${most}, slowest ${all} ms`,
    );
  }
  await page.close();
}

/** @param {string} level @param {string} url @param {typeof PHONE} device @returns {Promise<number[]>} */
async function timeFrames(level, url, device) {
  const page = await slowPage(device);
  const settings = JSON.stringify({ version: 1, level, speed: 'fast' });
  await page.addInitScript(`localStorage.setItem('stikk.settings', '${settings}')`);
  await page.goto(url);
  await page.getByRole('button', { name: 'Play now: Hearts' }).click();
  await page.locator('.status[data-turn]').waitFor();
  /** @type {number[]} */
  const gaps = await page.evaluate(TIME_FRAMES);
  await page.close();
  return gaps;
}

/** @param {string} level @param {string} url @param {typeof PHONE} device @returns {Promise<void>} */
async function reportFrames(level, url, device) {
  const shares = [];
  for (let deal = 0; deal < DEALS; deal++) {
    const gaps = await timeFrames(level, url, device);
    shares.push((100 * gaps.filter((gap) => gap > STUTTER_MS + 1).length) / gaps.length);
  }
  const { width, height } = device.viewport;
  console.log(
    `${level}, ${width} × ${height}: ${withError(shares, 2)} % of frames over ${STUTTER_MS} ms`,
  );
}

if (!process.argv.includes('--frames')) {
  const library = await bundledLibrary();
  for (const game of ['hearts', 'sproyte']) await timePlays(game, library);
}
await onNewDatabase('sqlite', async (start) => {
  const { url } = await start();
  // `medium` takes no time to think, so it shows what the table alone costs.
  for (const level of ['medium', 'expert']) {
    for (const device of [PHONE, MONITOR]) await reportFrames(level, url, device);
  }
});
await browser.close();
