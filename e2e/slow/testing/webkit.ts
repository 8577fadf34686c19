import { WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { Command, Name } from 'selenium-webdriver/lib/command.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { PATIENCE } from './processes.ts';

/** Starts WebKitGTK's MiniBrowser on a screen of its own, and drives it by WebDriver. */
export async function startWebKit(group) {
  const screen = group.start('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x1000x24']);
  const env = {
    DISPLAY: `:${await screen.printed(/^\d+$/)}`,
    // Without a GPU, it is much slower to pretend that there is one.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    NO_AT_BRIDGE: '1',
  };
  const port = await findFreePort('127.0.0.1');
  group.start('WebKitWebDriver', [`--port=${port}`], env);
  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, PATIENCE.timeout);

  const capabilities = { 'webkitgtk:browserOptions': { args: ['--automation'] } };
  const driver = WebDriver.createSession(new Executor(new HttpClient(url)), capabilities);
  await driver.getSession();
  return {
    open: (address) => driver.get(address),
    reload: () => driver.navigate().refresh(),
    back: () => driver.navigate().back(),
    evaluate: (expression) => driver.executeScript(`return ${expression}`),
    perform: (source) =>
      driver.execute(new Command(Name.ACTIONS).setParameter('actions', [source])),
    quit: () => driver.quit(),
  };
}
