// Clubs and seats, against a real server.

import './testing/globals.ts';
import { beforeEach, expect, it, vi } from 'vitest';
import { call } from '../../../server/testing/client.ts';
import { newLocation } from '../../../server/testing/locations.ts';
import { serving } from '../../../server/testing/serving.ts';
import { newTable } from '../../../server/testing/tables.ts';
import { createClub } from '../club/data/api.ts';
import { knownClubs } from '../club/data/known-clubs.ts';
import { openClub, renewLinks } from '../club/data/links.ts';
import { aboutDrafts } from '../club/overview/about-draft.ts';
import { amendTable, knownTable, knownTables } from '../online/data/known-tables.ts';
import { acceptOffer } from '../online/data/links.ts';
import { fileOf, newBrowser, SERVER } from './testing/browsers.ts';

vi.mock('../../platform/services.ts', () => import('./testing/services.ts'));

const { url } = await serving(await newLocation('SQLite'));
const { fetch } = globalThis;
let sentKeys = [];

function goOnline() {
  vi.stubGlobal('fetch', (path, options) => {
    if (options?.headers?.authorization) sentKeys.push(options.headers.authorization);
    return fetch(new URL(path, url), options);
  });
}
const goOffline = () => vi.stubGlobal('fetch', () => Promise.reject(new Error('Offline')));
beforeEach(goOnline);

async function opening({ id, editKey }) {
  const browser = newBrowser();
  knownClubs.store([{ id, editKey, name: 'Torsdag', players: [] }]);
  await openClub(id);
  return browser;
}

async function editor() {
  const { reply: links } = await call(url, '/api/clubs', { body: { name: 'Torsdag' } });
  return { links, browser: await opening(links) };
}

function linksIn(browser) {
  browser.use();
  return knownClubs.get().map(({ id, editKey }) => ({ id, editKey }));
}

it.each([goOnline, goOffline])('keeps the editing key over a viewing link, %#', async (connect) => {
  const { links, browser } = await editor();
  const viewer = await opening({ id: links.id, editKey: null });
  connect();
  expect(await browser.load(await viewer.save())).toEqual({ 'club had': 1 });
  expect(await viewer.load(await browser.save())).toEqual({ 'club updated': 1 });
  expect([linksIn(browser), linksIn(viewer)]).toEqual([[links], [links]]);
});

it.each([false, true])('ends with the links that work after a replacement, %#', async (view) => {
  const { links, browser } = await editor();
  const old = await browser.save();
  const { value: renewed } = await renewLinks(links, view);
  expect(await browser.load(old)).toEqual({ 'club had': 1 });
  const [behind, file] = [newBrowser(), await browser.save()];
  await behind.load(old);
  goOffline();
  expect(await behind.load(file)).toEqual({ 'club unchecked': 1 });
  goOnline();
  expect(await behind.load(file)).toEqual({ 'club updated': 1 });
  expect([linksIn(browser), linksIn(behind)]).toEqual([[renewed], [renewed]]);
});

it('knows a club whose links another editor replaced, and lets old pads find it', async () => {
  const { links, browser } = await editor();
  const old = await browser.save();
  const { value: renewed } = await renewLinks(links, true);
  const other = await opening(renewed);
  expect(await other.load(old)).toEqual({ 'club had': 1 });
  expect(knownClubs.get()).toMatchObject([{ ...renewed, formerIds: [links.id] }]);
});

async function seated() {
  const table = await newTable(url, { seats: ['human', 'human', 'easy', 'easy'] });
  const browser = newBrowser();
  amendTable(table.id, { token: table.tokens[0], hostToken: table.hostToken, name: 'Anna' });
  return { table, browser };
}

it('takes the keys to a server at a new address, and not to plain files', async () => {
  const { table, browser } = await seated();
  const { value: links } = await createClub('Torsdag');
  knownClubs.store([{ ...links, name: 'Torsdag', players: [] }]);
  const file = await browser.save();
  const plain = newBrowser({ server: null });
  expect(await plain.load(file)).toEqual({ 'club elsewhere': 1, 'seat elsewhere': 1 });
  expect(Object.keys(plain.storage)).toEqual([]);

  const moved = newBrowser({ server: 'https://new.example' });
  goOffline();
  expect(await moved.load(file)).toEqual({ 'club unchecked': 1, 'seat unchecked': 1 });
  goOnline();
  expect(await moved.load(file)).toEqual({ 'club added': 1, 'seat added': 1 });
  expect([linksIn(moved), knownTable(table.id).token]).toEqual([[links], table.tokens[0]]);
});

it('sends no key to a server that it does not belong to', async () => {
  const id = 'A'.repeat(22);
  const clubs = [{ id, editKey: 'key', name: 'Torsdag', players: [] }];
  const file = await fileOf({ clubs, seats: [{ id, token: 'token' }] }, 'https://other.example');
  sentKeys = [];
  expect(await newBrowser().load(file)).toEqual({ 'club elsewhere': 1, 'seat elsewhere': 1 });
  expect([sentKeys, knownClubs.get(), knownTables.get()]).toEqual([[], [], []]);
});

it('lets a reissued seat replace the old one, and never the other way', async () => {
  const { table, browser } = await seated();
  const old = await browser.save();
  const token = 'b'.repeat(32);
  await table.asHost('/reissue', { name: 'Anna', token });
  const phone = newBrowser();
  amendTable(table.id, { token, name: 'Anna' });
  const file = await phone.save();

  for (const [loading, loaded] of [
    [phone, old],
    [browser, file],
  ]) {
    expect(await loading.load(loaded)).toEqual({ 'seat updated': 1 });
    expect(await loading.load(loaded)).toEqual({ 'seat had': 1 });
    await acceptOffer(table.id, knownTable(table.id).offered);
    expect(knownTables.get()).toMatchObject([{ token, hostToken: table.hostToken }]);
  }
  expect(await browser.load(old)).toEqual({ 'seat had': 1 });
});

it('carries a typed club text, follows its changes, and keeps both if they went apart', async () => {
  const { links, browser: there } = await editor();
  const type = (browser, typed) =>
    browser.use() && aboutDrafts.change(links.id, () => ({ base: '', typed }));
  const typedIn = (browser) => browser.use() && aboutDrafts.read(links.id)?.value.typed;
  type(there, 'First');
  const [here, early] = [newBrowser(), await there.save()];
  expect(await here.load(early)).toMatchObject({ 'club-text added': 1 });
  type(there, 'Second');
  expect(await here.load(await there.save())).toMatchObject({ 'club-text updated': 1 });
  type(here, 'Ours');
  type(there, 'Theirs');
  const late = await there.save();
  expect(await here.load(late)).toMatchObject({ 'club-text both': 1 });
  for (const file of [early, late])
    expect(await here.load(file)).toMatchObject({ 'club-text had': 1 });
  expect(typedIn(here)).toBe('Ours\n\nTheirs');
});

it('takes no club or seat that is malformed', async () => {
  const club = { id: 'a', editKey: null, name: 'Torsdag', players: [] };
  const clubs = [null, { ...club, id: '..' }, { ...club, editKey: 'a\nb' }, { ...club, name: {} }];
  const file = await fileOf({ clubs, seats: [{ id: 'a', game: 'whist' }] }, SERVER);
  expect(await newBrowser().load(file)).toEqual({ 'club damaged': 4, 'seat damaged': 1 });
});
