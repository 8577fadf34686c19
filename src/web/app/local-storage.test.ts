import { expect, it } from 'vitest';
import { standingOf } from '../../club/pad/pad.ts';
import { stubStorage } from '../platform/testing/storage.ts';
import STORED from './testing/local-storage-version-1.json' with { type: 'json' };

const storage = stubStorage(STORED);
const { changeSettings, currentSettings } = await import('../platform/settings.ts');
const { knownClubs } = await import('../features/club/data/known-clubs.ts');
const { knownTables } = await import('../features/online/data/known-tables.ts');
const { changePad, lastPads, pads } = await import('../features/pad/pads.ts');
const { parcels, waitingResults } = await import('../features/pad/parcels.ts');

it('opens the settings, clubs, tables and unsent results of version 1', () => {
  const { version, ...settings } = STORED['stikk.settings'];
  expect(currentSettings()).toMatchObject(settings);
  changeSettings({ name: 'Bo' });
  expect(JSON.parse(storage['stikk.settings'])).toEqual({ version, ...settings, name: 'Bo' });
  expect(knownClubs.get()).toEqual(STORED['stikk.clubs'].clubs);
  expect(knownTables.get()).toEqual(STORED['stikk.tables'].tables);
  expect([parcels.read('c'), waitingResults.get()]).toEqual([
    { value: STORED['stikk.outbox.c'].value },
    1,
  ]);
});

it('opens the pads of version 1, half-entered deals included, and stores them anew', () => {
  const [hearts, sproyte] = [pads.read('a').value, pads.read('b').value];
  expect(standingOf(hearts).lines).toEqual([
    { points: [20, 1, -8, 3] },
    { points: [26, -10, 26, 26], moon: 1 },
  ]);
  expect(hearts.correction.draft.marks).toEqual({ queen: 3, jack: 2 });
  expect(sproyte.deals).toEqual([{ counts: [3, 6, 3], marks: { mode: 'trumf', trump: 'H' } }]);
  expect(sproyte.next).toEqual({
    counts: [5, null, null],
    marks: { mode: 'nullo', trump: null },
    asked: 1,
  });
  expect(lastPads.read('sproyte').value).toEqual(sproyte);

  changePad('a', (pad) => pad);
  expect(JSON.parse(storage['stikk.pad.a'])).toEqual({ version: 2, value: hearts });
  expect(pads.read('a').value).toEqual(hearts);
});
