import '../../platform/testing/window.ts';
import { afterEach, expect, it, vi } from 'vitest';
import { checkMatch } from '../../../history/check.ts';
import { newLocation } from '../../../server/testing/locations.ts';
import { serving } from '../../../server/testing/serving.ts';
import { newTable } from '../../../server/testing/tables.ts';
import { fetchTableMatch } from './feed.ts';

const known = vi.hoisted(() => ({ name: 'Bo' }));
vi.mock('../online/data/known-tables.ts', async (original) => ({
  ...(await original()),
  knownTable: () => known,
}));

afterEach(() => vi.unstubAllGlobals());

it('gets an online match once it is over, in a form that the history takes', async () => {
  const { url } = await serving(await newLocation('SQLite'));
  const { fetch } = globalThis;
  vi.stubGlobal('fetch', (path, options) => fetch(new URL(path, url), options));
  const table = await newTable(url, { seats: ['human', 'easy', 'human', 'easy'] });
  expect(await fetchTableMatch(table.id)).toBe('still-playing');
  expect(await fetchTableMatch('A'.repeat(table.id.length))).toBe('no-table');

  const { totals, seats } = await table.playToEnd();
  const match = await fetchTableMatch(table.id);
  expect(checkMatch(match)).toMatchObject({ match, entry: { seat: 2, online: true, totals } });

  // The host may have changed the name while this browser was away.
  Object.assign(known, { name: 'Bodil', seat: 2 });
  expect(await fetchTableMatch(table.id)).toEqual(match);
  known.seat = undefined;

  // A guest who has lost the seat may share a name with the bot that got it.
  known.name = seats[1].name;
  expect(await fetchTableMatch(table.id)).toBe('no-match');
});
