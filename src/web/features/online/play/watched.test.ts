import '../../../platform/testing/window.ts';
import { expect, it } from 'vitest';

const VERSION_1 =
  '{"version":1,"watched":[{"id":"a","seat":2,"sequence":57,"sheets":1,"bots":[3]},{"id":"b","sequence":"x"}]}';

it('opens a store of version 1, passes over a damaged entry, and keeps the latest tables', async () => {
  localStorage.setItem('stikk.watched', VERSION_1);
  const { noteWatched, watchedAt } = await import('./watched.ts');
  expect(watchedAt('a')).toMatchObject({ seat: 2, sequence: 57, sheets: 1, bots: [3] });
  expect(watchedAt('b')).toBeUndefined();

  for (let table = 0; table < 50; table++) {
    noteWatched(`${table}`, { seat: 2, sequence: 57, sheets: 0, bots: [] });
  }
  expect([watchedAt('a'), watchedAt('0').sequence]).toEqual([undefined, 57]);
});
