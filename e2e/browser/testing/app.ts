import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { findChromium } from '../../../scripts/chromium.mjs';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const PHONE_ON_SIDE = { ...PHONE, viewport: { width: 640, height: 360 } };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** For a test of offline use. Other visitors get no service worker, as it fetches the whole app. */
export const CACHING = { serviceWorkers: 'allow' };

/** Other visitors ask for stillness, as a browser without a GPU works hard to move cards. */
export const MOVING = { reducedMotion: 'no-preference' };

/** Short matches at the fastest pace. */
export const QUICK = {
  version: 1,
  speed: 'fast',
  level: 'medium',
  rules: { hearts: { target: 1 }, sproyte: { rounds: 1 } },
};

/** Starts the built server on a free port, with a temporary data folder unless `flags` has one. */
export async function startServer(command = 'dist/cli.js', flags = ['--port', '0']) {
  const data = mkdtempSync(join(tmpdir(), 'stikk-data-'));
  const server = spawn(process.execPath, [command, 'serve', '--data', data, ...flags]);
  let messages = '';
  server.stderr.on('data', (text) => (messages += text));
  const exited = once(server, 'exit');
  const [output] = await Promise.race([once(server.stdout, 'data'), exited]);
  const url = String(output).match(/http:\/\/[^\s/]+/)?.[0];
  if (!url) throw new Error(`The server did not start: ${messages}`);
  return {
    url,
    data,
    async stop() {
      server.kill();
      await exited;
      rmSync(data, { recursive: true, force: true });
    },
  };
}

/** Every visitor's window would load the address bar's own pages, which cost a second. */
const ADDRESS_BAR = 'WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI';
/** Our list replaces Playwright's, so it repeats those that upset a test or call home. */
const AS_PLAYWRIGHT = [
  'AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect,PaintHolding',
  'DestroyProfileOnBrowserClose,ThirdPartyStoragePartitioning',
  'HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,MediaRouter,LensOverlay',
  'OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch',
].join();

export async function launchBrowser() {
  return chromium.launch({
    executablePath: await findChromium(),
    args: ['--disable-quic', '--disable-gpu', `--disable-features=${ADDRESS_BAR},${AS_PLAYWRIGHT}`],
  });
}

export function settingsName(url) {
  const { pathname } = new URL(url);
  return pathname === '/' ? 'stikk.settings' : `${pathname}#stikk.settings`;
}

/** A new visitor. Errors on their pages are gathered in `problems`. */
export async function visit(browser, url, { settings = QUICK, ...device } = {}) {
  const { origin } = new URL(url);
  const stored = [{ name: settingsName(url), value: JSON.stringify(settings) }];
  const context = await browser.newContext({
    baseURL: url,
    locale: 'en-GB',
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
    storageState: { cookies: [], origins: settings ? [{ origin, localStorage: stored }] : [] },
    ...device,
  });
  const problems = [];
  context.on('weberror', (error) => problems.push(error.error().message));
  context.on('console', (message) => {
    if (message.type() === 'error') problems.push(message.text());
  });
  context.setDefaultTimeout(30_000);
  const page = await context.newPage();
  await page.goto(url);
  return { context, page, problems };
}

export function untilCached(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}
