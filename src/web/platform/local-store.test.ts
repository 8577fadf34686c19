import { afterEach, expect, it, vi } from 'vitest';
import { localList, localStore, localValue, versioned } from './local-store.ts';
import { stubStorage } from './testing/storage.ts';

afterEach(() => vi.unstubAllGlobals());

const FORMAT = versioned(1, 'value', (stored) => stored);

it('shows what another tab stored while this page lay in the history', () => {
  const storage = stubStorage();
  const store = localStore('pad.', FORMAT);
  storage['pad.a'] = JSON.stringify({ version: 1, value: 7 });
  window.dispatchEvent(Object.assign(new Event('pageshow'), { persisted: true }));
  expect([...store.records.get()]).toEqual([['a', { value: 7 }]]);
});

it.each(['{"version":2,"clubs":[]}', '{"version":1,"clubs":7}', '{"vers'])(
  'never writes over %s, and keeps the change in this tab',
  (text) => {
    const storage = stubStorage({ 'stikk.clubs': text });
    const clubs = localList('clubs', 1);
    clubs.store([{ id: 'a' }]);
    expect([storage['stikk.clubs'], clubs.get(), clubs.saved.get()]).toEqual([
      text,
      [{ id: 'a' }],
      false,
    ]);
  },
);

it('says that a change is saved only once the browser has taken it', () => {
  const storage = stubStorage();
  const value = localValue('key', FORMAT, 0);
  vi.spyOn(Object.getPrototypeOf(storage), 'setItem').mockImplementationOnce(() => {
    throw new Error('Full');
  });
  value.store(1);
  expect([value.get(), value.saved.get(), storage.key]).toEqual([1, false, undefined]);
  value.store(2);
  expect([value.saved.get(), storage.key]).toEqual([true, '{"version":1,"value":2}']);
});
