import { afterEach, expect, it, vi } from 'vitest';
import { openDrawer } from './drawer.ts';

afterEach(() => vi.unstubAllGlobals());

it('shows what another tab stored while this page lay in the history', () => {
  const storage = { getItem: (key) => storage[key] };
  vi.stubGlobal('localStorage', storage);
  vi.stubGlobal('window', new EventTarget());
  const drawer = openDrawer('pad.', (stored) => stored);
  storage['pad.a'] = JSON.stringify({ version: 1, value: 7 });
  window.dispatchEvent(Object.assign(new Event('pageshow'), { persisted: true }));
  expect([...drawer.records.get()]).toEqual([['a', { value: 7 }]]);
});
