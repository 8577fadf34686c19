import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { newClub } from '../../src/server/testing/client.ts';
import { serveOn } from './testing/server.ts';
import { DATA_HOME, FOLDER, PAGE, run, start } from './testing/stikk.ts';

it.each(['SIGINT', 'SIGTERM'])('serves on loopback until %s', async (signal) => {
  const server = start('serve --port 0');
  const url = new URL(await server.until(/\n/));
  expect(url.hostname).toBe('127.0.0.1');
  expect(await (await fetch(url)).text()).toBe(PAGE);
  expect((await fetch(new URL('healthz', url))).status).toBe(200);
  server.child.kill(signal);
  expect(await server.closed).toBe(0);
});

it("keeps a private database and a daily backup in the user's data folder", async () => {
  for (const name of ['First', 'Second']) {
    const server = start('serve --port 0');
    await newClub((await server.until(/\n/)).trim(), name);
    server.child.kill();
    await server.closed;
  }
  const folder = join(DATA_HOME, 'stikk');
  expect(statSync(join(folder, 'stikk.db')).mode & 0o077).toBe(0);
  expect(readdirSync(join(folder, 'backups'))[0]).toMatch(/^daily-.*\.jsonl$/);
});

it('warns at each start that the database is empty though there are backups', async () => {
  const data = join(FOLDER, 'emptied');
  mkdirSync(join(data, 'backups'), { recursive: true });
  writeFileSync(join(data, 'backups', 'daily-2020-01-01.jsonl'), '');
  writeFileSync(join(data, 'stikk.db'), '');
  for (let starts = 0; starts < 2; starts++) {
    const server = await serveOn({ data });
    await server.stop();
    expect(server.stderr).toContain('stikk.db is empty');
  }
  expect(readdirSync(join(data, 'backups'))).toEqual(['daily-2020-01-01.jsonl']);
});

it.each([
  ['--database=postgres://me:hemmelig@localhost/stikk', 'Cannot use Postgre'],
  ['--database=postgres://me:12/hemmelig@localhost/stikk', 'percent-encoded'],
  ['--database=mysql://me:hemmelig@localhost/stikk', 'must be like postgres://'],
  ['--databse=postgres://me:hemmelig@localhost/stikk', 'unknown option'],
])('explains %s without repeating the password', (flag, cause) => {
  const { status, stdout, stderr } = run(['serve', '--port', '0', `${flag}?host=${FOLDER}`]);
  expect(status).toBeGreaterThan(0);
  expect(stderr).toContain(cause);
  expect(stdout + stderr).not.toContain('hemmelig');
});

it('says so when the port asked for is in use', async () => {
  const { port } = new URL(await start('serve --port 0').until(/\n/));
  const { status, stderr } = run(`serve --port ${port}`);
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^error: Port ${port} is in use.*\n$`));
});

it('takes its flags from the environment, and lets a flag win', async () => {
  const data = join(FOLDER, 'from-variable');
  const variables = ['env', `STIKK_DATA=${data}`, 'STIKK_PORT=0', 'STIKK_HOST=nowhere.invalid'];
  const { port } = new URL(await start('serve --host 127.0.0.1', variables).until(/\n/));
  expect(port).not.toBe('4747');
  expect(readdirSync(data)).toContain('stikk.db');
});

it.each(['true', '10.0.0.0/33', '0.0.0.0/0', 'loopback,'])('refuses the proxy %s', (list) => {
  expect(run(['serve', '--trust-proxy', list]).status).toBe(2);
});
