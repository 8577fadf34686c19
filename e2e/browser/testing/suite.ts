import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchBrowser, startServer, visit } from './app.ts';

/** Gives a test file a server and a browser. A page error fails the test that caused it. */
export function runningApp(start = startServer) {
  const visitors = [];
  const app = {
    server: null,
    browser: null,
    async visit(options, url = app.server.url) {
      const visitor = await visit(app.browser, url, options);
      visitors.push(visitor);
      return visitor;
    },
  };

  beforeAll(async () => {
    [app.server, app.browser] = await Promise.all([start(), launchBrowser()]);
  });
  afterEach(async () => {
    const left = visitors.splice(0);
    await Promise.all(left.map(({ context }) => context.close()));
    expect(left.flatMap(({ problems }) => problems)).toEqual([]);
  });
  afterAll(() => Promise.all([app.browser?.close(), app.server?.stop()]));
  return app;
}

export async function expectText(locator, text) {
  await expect.poll(() => locator.textContent()).toContain(text);
}
