import { gunzipSync } from 'node:zlib';
import { expect, it, vi } from 'vitest';
import { PageCache, packPage } from './page-cache.ts';

it('writes an edition once, however many ask, and again after a failure', async () => {
  const cache = new PageCache();
  const write = vi.fn(() => packPage('page'));
  await Promise.all([cache.get('a', '1', write), cache.get('a', '1', write)]);
  expect(String(gunzipSync((await cache.get('a', '1', write)).gzipped))).toBe('page');
  expect(write).toHaveBeenCalledTimes(1);

  await expect(cache.get('a', '2', () => Promise.reject(new Error('down')))).rejects.toThrow();
  await cache.get('a', '2', write);
  expect(write).toHaveBeenCalledTimes(2);
});

it('forgets the page that was asked for longest ago', async () => {
  const cache = new PageCache(50);
  const written = [];
  for (const id of 'abacab') {
    await cache.get(id, '1', () => written.push(id) && packPage(id));
  }
  expect(written.join('')).toBe('abcb');
});

it('keeps the latest page, however large', async () => {
  const cache = new PageCache(1);
  const write = vi.fn(() => packPage('page'));
  await cache.get('a', '1', write);
  await cache.get('a', '1', write);
  expect(write).toHaveBeenCalledTimes(1);
});
