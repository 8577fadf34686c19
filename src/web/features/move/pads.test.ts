import './testing/globals.ts';
import fc from 'fast-check';
import { beforeEach, expect, it, vi } from 'vitest';
import { beginCorrection, setStopped } from '../../../club/pad/editing.ts';
import { resultOf } from '../../../club/pad/pad.ts';
import { newPad, withDeals } from '../../../club/pad/testing/pads.ts';
import { knownClubs } from '../club/data/known-clubs.ts';
import { changePad, lastPads, latestFirst, pads } from '../pad/pads.ts';
import { parcels } from '../pad/parcels.ts';
import { fileOf, newBrowser } from './testing/browsers.ts';

vi.mock('../../platform/services.ts', () => import('./testing/services.ts'));
beforeEach(() => void vi.stubGlobal('fetch', () => Promise.reject(new Error('Offline'))));

const CLUB = { id: 'club', editKey: 'key', name: 'Torsdag', players: [] };
const dealOf = (hearts) => ({ counts: [hearts, 13 - hearts, 0, 0], queen: 2 });

function change(browser, edit, id = 'pad') {
  browser.use();
  changePad(id, edit);
}
const adding = (hearts) => (pad) => withDeals(pad, dealOf(hearts));
const correcting = (hearts) => (pad) => withDeals(beginCorrection(pad, 0), dealOf(hearts));

function send(browser, state) {
  change(browser, (pad) => setStopped(pad, true));
  const result = resultOf(pads.read('pad').value);
  const address = { club: CLUB.id, clubName: CLUB.name };
  parcels.change('pad', () => ({
    ...address,
    result,
    ifSame: 'ask',
    postedAt: 1,
    state,
    failure: null,
  }));
}

/** Each pad's first player's hearts by deal, and what has become of its result. */
function padsIn(browser) {
  browser.use();
  const shown = latestFirst(pads).map(({ id, pad }) => {
    const state = parcels.read(id)?.value.state;
    const hearts = pad.deals.map(({ counts }) => counts[0]);
    return [...hearts, ...(state ? [`${state} as ${id === 'pad' ? id : 'twin'}`] : [])].join(' ');
  });
  return shown.sort();
}

async function padFates(browser, file) {
  const { 'club had': _had, 'club added': _added, ...fates } = await browser.load(file);
  return fates;
}

async function begun() {
  const [here, there] = [newBrowser(), newBrowser()];
  knownClubs.store([CLUB]);
  pads.change('pad', () => adding(1)(newPad('hearts', { target: 1000 })));
  const early = await there.save();
  expect(await padFates(here, early)).toEqual({ 'pad added': 1 });
  return { here, there, early };
}

it('follows a correction, and does not take an older file for another pad', async () => {
  const { here, there, early } = await begun();
  change(there, correcting(5));
  expect(await padFates(there, early)).toEqual({ 'pad had': 1 });
  expect(await padFates(here, await there.save())).toEqual({ 'pad updated': 1 });
  expect(await padFates(here, early)).toEqual({ 'pad had': 1 });
  change(here, correcting(1));
  expect(await padFates(there, await here.save())).toEqual({ 'pad updated': 1 });
  expect([padsIn(here), padsIn(there)]).toEqual([['1'], ['1']]);
});

it('makes one of a pad that got the same deal in both places, and two of one that did not', async () => {
  const { here, there } = await begun();
  change(here, adding(2));
  change(there, (pad) => adding(3)(adding(2)(pad)));
  expect(await padFates(here, await there.save())).toEqual({ 'pad updated': 1 });
  change(here, adding(4));
  change(there, adding(5));
  const file = await there.save();
  expect(await padFates(here, file)).toEqual({ 'pad both': 1 });
  expect(await padFates(here, file)).toEqual({ 'pad had': 1 });
  expect(padsIn(here)).toEqual(['1 2 3 4', '1 2 3 5']);
});

it('does not open a pad again that has since been finished and sent', async () => {
  const { here, there, early } = await begun();
  change(here, adding(2));
  send(here, 'waiting');
  const whileWaiting = await here.save();
  expect(await padFates(there, whileWaiting)).toEqual({ 'pad updated': 1, 'result added': 1 });
  here.use();
  parcels.change('pad', (parcel) => ({ ...parcel, state: 'sent' }));
  for (const file of [early, whileWaiting])
    expect(await padFates(here, file)).toEqual({ 'pad had': 1 });
  expect(await padFates(there, await here.save())).toEqual({ 'pad updated': 1 });
  expect([padsIn(here), padsIn(there)]).toEqual([['1 2 sent as pad'], ['1 2 sent as pad']]);
});

it.each([
  ['goes on here', null, ['1 2', '1 3 waiting as pad']],
  ['is sent here', 'sent', ['1 2 sent as pad', '1 3']],
])('sends a result only as the request that it was, when the pad %s', async (_, state, after) => {
  const { here, there } = await begun();
  change(here, adding(2));
  if (state) send(here, state);
  change(there, adding(3));
  send(there, 'waiting');
  const file = await there.save();
  expect(await padFates(here, file)).toMatchObject({ 'pad both': 1 });
  expect(await padFates(here, file)).toMatchObject({ 'pad had': 1 });
  expect(padsIn(here)).toEqual(after);
});

it('keeps a waiting result whose club cannot come along, and says so', async () => {
  const { there } = await begun();
  send(there, 'waiting');
  const plain = newBrowser({ server: null });
  const fates = await plain.load(await there.save());
  expect(fates).toEqual({ 'club elsewhere': 1, 'pad added': 1, 'result stranded': 1 });
  expect(parcels.read('pad').value.result.date).toBe('2025-01-11');
});

it('says at every load that a pad is not stored, until there is room', async () => {
  const { early } = await begun();
  const full = newBrowser({ server: null });
  const refusing = vi
    .spyOn(Object.getPrototypeOf(full.storage), 'setItem')
    .mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
  expect(await full.load(early)).toMatchObject({ 'pad not-stored': 1 });
  expect(await full.load(early)).toMatchObject({ 'pad not-stored': 1 });
  refusing.mockRestore();
  expect(await full.load(early)).toMatchObject({ 'pad had': 1 });
  expect(full.storage['stikk.pad.pad']).toContain('Anna');
});

it('takes no damaged or newer pad, and writes over none', async () => {
  const value = adding(1)(newPad('hearts'));
  const browser = newBrowser({ stored: { 'stikk.pad.pad': '{"version":3}' } });
  const items = [
    { id: 'a', pad: { version: 2, value: { ...value, players: [] } } },
    { id: 'b', pad: { version: 3, value } },
    { id: 'c', pad: { version: 2, value: { ...value, startedAt: 1e300 } } },
    7,
    { id: 'pad', pad: { version: 2, value } },
  ];
  const fates = await browser.load(await fileOf({ pads: items }));
  expect(fates).toEqual({ 'pad damaged': 3, 'pad newer': 1, 'pad both': 1 });
  expect([browser.storage['stikk.pad.pad'], padsIn(browser)]).toEqual(['{"version":3}', ['1']]);
});

it('takes no result that would hold up the others, or that no screen could show', async () => {
  const { there } = await begun();
  send(there, 'waiting');
  const sound = parcels.read('pad').value;
  const odd = { toString: 0 };
  const changes = [{ postedAt: odd }, { result: { date: odd } }, { club: '\ud800' }];
  const items = changes.map((change, index) => ({
    id: `p${index}`,
    parcel: parcels.format.write({ ...sound, ...change }),
  }));
  expect(await newBrowser().load(await fileOf({ pads: items }))).toEqual({ 'pad damaged': 3 });
  expect(parcels.records.get().size).toBe(0);
});

it('keeps the latest line-up of each game, under that game', async () => {
  const lineUp = (id, startedAt) => ({
    id,
    record: lastPads.format.write({ ...newPad('hearts'), startedAt }),
  });
  const items = [lineUp('hearts', 2), lineUp('sproyte', 1), lineUp('hearts', 1e300)];
  await newBrowser().load(await fileOf({ 'line-ups': items }));
  expect(latestFirst(lastPads).map(({ id, pad }) => [id, pad.startedAt])).toEqual([['hearts', 2]]);
});

it('loses no deal and doubles no pad, in any order of scoring, correcting and loading', async () => {
  const step = fc.record({
    kind: fc.constantFrom('add', 'correct', 'save', 'load'),
    who: fc.nat(1),
    which: fc.nat(20),
  });
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 4, maxLength: 12 }),
    async (steps) => {
      const { here, there, early } = await begun();
      const files = [early];
      // Each change writes a number of its own, so each state is new, and has one parent.
      const ends = new Set(['1']);
      for (const [turn, { kind, who, which }] of steps.entries()) {
        const browser = [here, there][who].use();
        if (kind === 'save') files.push(await browser.save());
        else if (kind === 'load') await browser.load(files[which % files.length]);
        else {
          const { id } = latestFirst(pads).at(which % latestFirst(pads).length);
          const shown = () =>
            pads
              .read(id)
              .value.deals.map(({ counts }) => counts[0])
              .join(' ');
          ends.delete(shown());
          change(browser, (kind === 'add' ? adding : correcting)(turn + 2), id);
          ends.add(shown());
        }
      }
      await here.load(await there.save());
      await there.load(await here.save());
      for (const file of files) await here.load(file);
      const wanted = [...ends].sort();
      expect([padsIn(here), padsIn(there)]).toEqual([wanted, wanted]);
    },
  );
  await fc.assert(property, { seed: 11, numRuns: 40, endOnFailure: true });
});
