import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { afterAll, expect, it } from 'vitest';
import { buildApp } from './app.ts';
import { listen, urlsOf } from './listen.ts';
import { openDatabase } from './storage/database.ts';

const PAGE = '<title>Stikk</title>';
const folder = mkdtempSync(join(tmpdir(), 'stikk-'));
const root = join(folder, 'web');
mkdirSync(join(root, 'assets'), { recursive: true });
writeFileSync(join(folder, 'outside.txt'), 'not for the web');
writeFileSync(join(root, 'index.html'), PAGE);
writeFileSync(join(root, 'sw.js'), 'worker');
writeFileSync(join(root, 'manifest.webmanifest'), '{}');
writeFileSync(join(root, 'assets/app-1.js'), 'script');
writeFileSync(join(root, 'assets/app-1.js.br'), brotliCompressSync('script'));

const database = await openDatabase({ data: join(folder, 'data') });
const app = await buildApp(root, database);
const get = (url, headers = { accept: 'text/html' }) => app.inject({ url, headers });

afterAll(async () => {
  await app.close();
  await database.close();
  rmSync(folder, { recursive: true });
});

it.each(['/', '/match/abc?x=1', '/rules/hearts'])('answers %s with the page', async (url) => {
  const { statusCode, body, headers } = await get(url);
  expect([statusCode, body, headers['cache-control']]).toEqual([200, PAGE, 'no-cache']);
});

it.each(['/sw.js', '/manifest.webmanifest', '/healthz'])('has %s asked for anew', async (url) => {
  const { statusCode, headers } = await get(url, {});
  expect([statusCode, headers['cache-control']]).toEqual([200, 'no-cache']);
});

it('lets assets be kept for ever, and compresses them for those who ask', async () => {
  const { headers } = await get('/assets/app-1.js', { 'accept-encoding': 'gzip, br' });
  expect(headers['cache-control']).toContain('immutable');
  expect(headers).toMatchObject({ 'content-encoding': 'br', vary: 'accept-encoding' });
  expect((await get('/assets/app-1.js', {})).body).toBe('script');
});

it.each([
  ['/assets/gone.js', 'text/html'],
  ['/api/tables', 'text/html'],
  ['/gone.png', 'image/*'],
])('answers %s with a JSON 404 that is not kept', async (url, accept) => {
  const reply = await get(url, { accept });
  expect([reply.statusCode, reply.headers['cache-control']]).toEqual([404, 'no-cache']);
  expect(reply.json().error.code).toBe('not-found');
});

it.each(['/%zz', '/%00', '/..%2foutside.txt'])('refuses the address %s in JSON', async (url) => {
  const reply = await get(url, {});
  expect(Math.floor(reply.statusCode / 100)).toBe(4);
  expect(Object.keys(reply.json().error)).toEqual(['code', 'message']);
});

it('allows nothing inline or foreign, and never asks for HTTPS', async () => {
  const { headers } = await get('/');
  expect(headers['content-security-policy']).toContain(
    "script-src 'self' 'wasm-unsafe-eval';style-src 'self';",
  );
  expect(headers['content-security-policy']).not.toMatch(/'unsafe|https|upgrade/);
  expect(headers['strict-transport-security']).toBeUndefined();
  expect(headers['referrer-policy']).toBe('no-referrer');
});

it('takes the next port on its list when one is in use', async () => {
  const [first, second] = [await buildApp(root, database), await buildApp(root, database)];
  const taken = await listen(first, '127.0.0.1', [0]);
  await expect(listen(second, '127.0.0.1', [taken.port])).rejects.toThrow('EADDRINUSE');
  const [url] = urlsOf(await listen(second, '127.0.0.1', [taken.port, 0]));
  expect(await (await fetch(url)).text()).toBe(PAGE);
  await Promise.all([first.close(), second.close()]);
});

it('writes addresses that a browser can open', () => {
  expect(urlsOf({ address: '::1', family: 'IPv6', port: 80 })).toEqual(['http://[::1]:80/']);
  expect(urlsOf({ address: '0.0.0.0', family: 'IPv4', port: 80 })[0]).toBe('http://127.0.0.1:80/');
});
