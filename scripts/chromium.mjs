import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findOnPath, installWithApt } from './programs.mjs';
import { fail, runTool } from './run.mjs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/**
 * The browser named by CHROMIUM, or else one that is installed.
 * @returns {Promise<string | undefined>}
 */
export async function findChromium() {
  if (process.env.CHROMIUM) return [process.env.CHROMIUM].find(existsSync);
  const { chromium } = await import('playwright-core');
  return findOnPath(...NAMES) ?? [...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

/**
 * A downloaded browser may be there and still lack the system's libraries.
 * @param {string | undefined} path
 * @returns {path is string}
 */
function starts(path) {
  if (path === undefined || process.platform !== 'linux') return path !== undefined;
  return spawnSync(path, ['--version']).status === 0;
}

/**
 * Takes the system's package where that needs no password, and otherwise Playwright's build.
 * @returns {Promise<string | undefined>}
 */
export async function ensureChromium() {
  const found = await findChromium();
  if (starts(found)) return found;
  if (process.env.CHROMIUM) fail(`CHROMIUM is ${process.env.CHROMIUM}, which does not start.`);
  if (!installWithApt(['chromium'])) {
    console.error('Fetching Playwright’s Chromium for the tests.');
    runTool('playwright-core', 'playwright-core', ['install', 'chromium']);
  }
  return [await findChromium()].find(starts);
}
