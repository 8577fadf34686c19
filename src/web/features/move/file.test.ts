import './testing/globals.ts';
import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { explain } from '../../../coach/explain.ts';
import { costliestFirst, reviewedDeals } from '../../../history/findings.ts';
import { copy } from '../../../history/testing/version-1.json';
import { changeSettings, currentSettings } from '../../platform/settings.ts';
import { bundleOf, itemsIn } from '../../platform/storage/bundles.ts';
import { knownClubs } from '../club/data/known-clubs.ts';
import { openClub } from '../club/data/links.ts';
import { aboutDrafts } from '../club/overview/about-draft.ts';
import { knownTables } from '../online/data/known-tables.ts';
import { lastPads, pads } from '../pad/pads.ts';
import { parcels } from '../pad/parcels.ts';
import { loadFile } from './loading.ts';
import { fileOf, newBrowser, SERVER } from './testing/browsers.ts';

vi.mock('../../platform/services.ts', () => import('./testing/services.ts'));
vi.stubGlobal('fetch', () => Promise.reject(new Error('Offline')));

/** Every later version must read it, so it is never made anew. */
const SAMPLE = readFileSync(new URL('./testing/version-1.txt', import.meta.url), 'utf8');
const WHOLE = JSON.parse(SAMPLE);

const load = (content) => newBrowser().load(new Blob([content]));

it('loads all of a file of version 1', async () => {
  const browser = newBrowser();
  expect(await browser.load(new Blob([SAMPLE]))).toEqual({
    'settings added': 1,
    'club added': 2,
    'club-text added': 1,
    'seat added': 1,
    'pad added': 2,
    'result added': 1,
    'finished added': 3,
    'unfinished added': 2,
  });
  expect(currentSettings()).toMatchObject({ name: 'Åse', rules: { hearts: { target: 50 } } });
  const [onDevice, onServer] = knownClubs.get();
  expect(onServer).toMatchObject({ id: 'club-id', editKey: 'edit-key', formerIds: ['old-id'] });
  const { data } = (await openClub(onDevice.id)).value;
  expect(data).toMatchObject({ name: 'Familien', entries: [{ result: { winners: ['Åse'] } }] });
  expect(aboutDrafts.read('club-id').value.typed).toBe('Vi spiller om torsdagen.');
  expect(knownTables.get()).toMatchObject([{ token: 'seat-token', hostToken: 'host-token' }]);
  expect(pads.read('a').value.correction.draft.marks).toEqual({ queen: 3, jack: 2 });
  expect(lastPads.read('sproyte').value.players).toEqual(['Anna', 'Bo', 'Carl']);
  expect(parcels.read('c').value).toMatchObject({ state: 'waiting', club: 'club-id' });

  const open = await browser.tab.service.listOpen();
  expect(open.map(({ origin }) => origin?.sender.name).sort()).toEqual(['Åse', undefined]);
  const { match, review } = await browser.history.read('hearts-1');
  const reasons = costliestFirst(reviewedDeals(match, review)).map(({ rating }) =>
    explain(rating.mistake, rating.best, 'hearts', 'en'),
  );
  expect(reasons).toHaveLength(6);
});

it('finds a club of a web host on the server that it has moved to', async () => {
  const [club] = await itemsIn(WHOLE.parts['device-clubs'][0]);
  const links = { id: 'i'.repeat(32), editKey: 'k'.repeat(32) };
  const moved = { ...club, move: { server: SERVER, ...links, sent: 1 } };
  const file = await fileOf({ 'device-clubs': [moved] }, null);
  const browser = newBrowser();
  expect(await browser.load(file)).toEqual({ 'club added': 1 });
  expect(await browser.load(file)).toEqual({ 'club had': 1 });
  expect(knownClubs.get()).toMatchObject([{ ...links, name: 'Familien', formerIds: [club.id] }]);
});

it('loads a copy of the history from the first release, and adds nothing twice', async () => {
  const browser = newBrowser();
  expect(await browser.load(new Blob([copy]))).toEqual({ 'finished added': 2 });
  expect(await browser.load(new Blob([copy]))).toEqual({ 'finished had': 2 });
  expect(await browser.load(await browser.save())).toMatchObject({ 'finished had': 2 });
  expect((await browser.history.list()).entries).toMatchObject([
    { id: 'sproyte-2', online: true, totals: [0, 3, 2], loss: null },
    { id: 'hearts-1', assisted: true, loss: { version: 1, points: 31.975, deals: 1 } },
  ]);
});

it('adds nothing from an old copy whose last match is damaged', async () => {
  const { matches, ...head } = JSON.parse(copy);
  const browser = newBrowser();
  const damaged = { ...head, matches: matches.with(1, { ...matches[1], seat: 9 }) };
  const loaded = await browser.load(new Blob([JSON.stringify(damaged)]));
  expect(loaded).toEqual({ fault: { code: 'bad-field', match: 2 } });
  expect((await browser.history.list()).entries).toEqual([]);
});

it.each([
  ['with a BOM and CRLF', `\ufeff${SAMPLE.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', Buffer.from(`\ufeff${SAMPLE}`, 'utf16le')],
  ['laid out anew', JSON.stringify({ parts: WHOLE.parts, ...WHOLE }, null, 2)],
])('loads the file %s', async (_, content) => {
  expect(await load(content)).toMatchObject({ 'finished added': 3, 'pad added': 2 });
});

it.each([
  ['cut-off', ''],
  ['foreign', 'Dato;Vinder'],
  ['foreign', '{"format":"stikk-club","version":1}'],
  ['foreign', Uint8Array.of(0x50, 0x4b, 3, 4, 0)],
  ['cut-off', SAMPLE.slice(0, 30)],
  ['cut-off', SAMPLE.slice(0, -3)],
  ['cut-off', JSON.stringify({ ...WHOLE, server: 'javascript:void 0' })],
  ['cut-off', JSON.stringify({ ...WHOLE, parts: { pads: [{ count: 1e9, data: '' }] } })],
  ['newer', '{"format": "stikk-move", "version": 2, and then anything'],
])('refuses a file as %s, case %#', async (code, content) => {
  expect(await load(content)).toEqual({ fault: { code } });
});

it('refuses a file past the limit without reading it', async () => {
  const huge = { size: 200_000_001, slice: () => new Blob([SAMPLE.slice(0, 200)]) };
  expect(await newBrowser().load(huge)).toEqual({ fault: { code: 'too-large', largestMb: 200 } });
});

it('counts what a changed letter or a swollen bundle costs, and loads the rest', async () => {
  const [{ count, data }] = WHOLE.parts.matches;
  const changed = data.slice(0, 500) + (data[500] === 'A' ? 'B' : 'A') + data.slice(501);
  const swollen = await bundleOf([{ name: ' '.repeat(30_000_001) }]);
  const parts = { ...WHOLE.parts, matches: [{ count, data: changed }], settings: [swollen] };
  const loaded = await load(JSON.stringify({ ...WHOLE, parts }));
  expect(loaded).toMatchObject({ 'match damaged': 5, 'settings damaged': 1, 'pad added': 2 });
});

it('tells of a part that only a later version knows', async () => {
  newBrowser();
  const loaded = await loadFile(await fileOf({ tournaments: [1] }), () => {});
  expect(loaded).toMatchObject({ verdicts: [], hasUnknownPart: true });
});

it('fills in the settings that are not chosen here, and leaves those that are', async () => {
  const there = newBrowser();
  const { rules } = currentSettings();
  const [hearts, sproyte] = [
    { ...rules.hearts, target: 50 },
    { ...rules.sproyte, rounds: 2 },
  ];
  changeSettings({ name: 'Åse', sound: true, speed: 'slow', rules: { ...rules, hearts } });
  const file = await there.save();
  const here = newBrowser();
  changeSettings({ name: '', sound: false, rules: { ...rules, sproyte } });
  expect(await here.load(file)).toEqual({ 'settings added': 1, 'settings own': 1 });
  expect(await here.load(file)).toEqual({ 'settings own': 1 });
  const merged = { name: 'Åse', sound: false, speed: 'slow', rules: { hearts, sproyte } };
  expect(currentSettings()).toMatchObject(merged);
  expect(await there.load(file)).toEqual({ 'settings had': 1 });
});
