import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import BiDi from 'selenium-webdriver/bidi/index.js';
import { vi } from 'vitest';
import { findFirefox } from '../../../scripts/programs.mjs';
import { PATIENCE } from './processes.ts';

/** All but loopback goes to a proxy that hangs up, so Firefox cannot call home. */
function preferences(proxyPort) {
  return {
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': proxyPort,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': proxyPort,
    'network.proxy.allow_bypass': false,
    'network.proxy.failover_direct': false,
    'network.dns.disabled': true,
    'network.trr.mode': 5,
    'network.connectivity-service.enabled': false,
    'network.captive-portal-service.enabled': false,
    'ui.prefersReducedMotion': 1,
  };
}

/** Starts Firefox, and drives it by WebDriver BiDi, which needs no program in between. */
export async function startFirefox(group) {
  const proxy = createServer((socket) => socket.destroy()).unref();
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const lines = Object.entries(preferences(proxy.address().port)).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
  );
  writeFileSync(join(group.home, 'user.js'), lines.join('\n'));
  const flags = ['--headless', '--no-remote', '--remote-debugging-port=0', '--profile', group.home];
  const firefox = group.start(findFirefox(), flags, { MOZ_CRASHREPORTER_DISABLE: '1' });
  const connection = new BiDi(`${await firefox.printed(/ws:\/\/[\d.:]+/)}/session`);

  async function send(method, params) {
    const { error, message, result } = await connection.send({ method, params });
    if (error) throw new Error(`${method}: ${error}: ${message}`);
    return result;
  }

  // On a busy machine the client stops waiting for the session, which begins all the same.
  await connection.send({ method: 'session.new', params: { capabilities: {} } }).catch(() => {});
  const { context } = await vi.waitFor(
    () => send('browsingContext.create', { type: 'tab' }),
    PATIENCE,
  );

  async function evaluate(expression) {
    const asked = { expression, target: { context }, awaitPromise: true };
    const { result, exceptionDetails } = await send('script.evaluate', asked);
    if (exceptionDetails) throw new Error(exceptionDetails.text);
    return result.value;
  }

  /** Firefox now and then fails to report that a picture has loaded, so the page is asked. */
  async function load(method, params) {
    await evaluate('window.isLeft = true');
    await send(method, { context, wait: 'none', ...params });
    await vi.waitFor(async () => {
      const isLoaded = await evaluate("!window.isLeft && document.readyState === 'complete'");
      if (!isLoaded) throw new Error(`The page did not load after ${method}`);
    }, PATIENCE);
  }

  return {
    open: (url) => load('browsingContext.navigate', { url }),
    reload: () => load('browsingContext.reload'),
    evaluate,
    perform: (source) => send('input.performActions', { context, actions: [source] }),
    async quit() {
      await connection.close();
      proxy.close();
    },
  };
}
