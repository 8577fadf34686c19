import { expect, it } from 'vitest';
import { PAGE, run, start } from './testing/stikk.ts';

it.each(['SIGINT', 'SIGTERM'])('serves on loopback until %s', async (signal) => {
  const server = start('serve --port 0');
  const url = new URL(await server.until(/\n/));
  expect(url.hostname).toBe('127.0.0.1');
  expect(await (await fetch(url)).text()).toBe(PAGE);
  expect((await fetch(new URL('healthz', url))).status).toBe(200);
  server.child.kill(signal);
  expect(await server.closed).toBe(0);
});

it('says so when the port asked for is in use', async () => {
  const { port } = new URL(await start('serve --port 0').until(/\n/));
  const { status, stderr } = run(`serve --port ${port}`);
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^error: Port ${port} is in use.*\n$`));
});
