import fc from 'fast-check';
import { expect, it } from 'vitest';
import { won } from '../../../../server/testing/client.ts';
import { commandFor, moves } from './testing/commands.ts';
import SAMPLE from './testing/stored-version-1.json' with { type: 'json' };
import { ID, openTab, tabWithClub } from './testing/tabs.ts';

const day = (number) => `2020-02-0${number}`;

async function twoDevices() {
  const one = await tabWithClub();
  await one.change({ type: 'import', results: [won(day(1), 'A'), won(day(2), 'B')] });
  const other = await openTab();
  await other.loadFrom(one);
  return [one, other];
}

it('lets the longer history win, and the shorter change nothing', async () => {
  const [one, other] = await twoDevices();
  await one.change({ type: 'delete', entry: 1, revision: 1 });
  expect((await one.loadFrom(other)).outcome).toBe('known');
  expect(one.knownClub(ID).needsCopy).toBe(true);
  expect((await other.loadFrom(one)).outcome).toBe('longer');
  expect(await other.copy()).toEqual(await one.copy());
  expect(other.knownClub(ID).needsCopy).toBe(false);
});

it('joins two that went on apart, back and forth, and neither loses nor doubles', async () => {
  const [one, other] = await twoDevices();
  const pad = { id: 'pad', type: 'add', result: won(day(3), 'Pad') };
  await one.change({ type: 'rename-player', from: 'A', to: 'Anna', merge: false });
  await one.change(pad);
  await one.add(won(day(4), 'Both'));
  await one.add(won(day(5), 'Here'));
  await other.add(won(day(1), 'A'));
  await other.change({ type: 'edit', entry: 2, revision: 1, result: won(day(2), 'C') });
  await other.add({ ...won(day(4), 'Both'), note: 'Jul' });
  await other.change(pad);

  expect(await one.loadFrom(other)).toEqual({ name: 'Klubben', outcome: 'joined', results: 3 });
  const all = ['Anna', 'Anna', 'C', 'Pad', 'Both', 'Here'];
  expect(await one.winners()).toEqual(all);
  expect((await one.read()).entries[4].result.note).toBe('Jul');
  expect((await one.loadFrom(other)).outcome).toBe('known');
  expect(await other.loadFrom(one)).toMatchObject({ outcome: 'joined', results: 1 });
  expect(await other.winners()).toEqual(['A', 'A', ...all.slice(2)]);
  await one.loadFrom(other);
  expect(await one.winners()).toEqual(all);
});

it('keeps a result that only the other has deleted, and both of two corrections', async () => {
  const [one, other] = await twoDevices();
  const edit = (name) => ({ type: 'edit', entry: 2, revision: 1, result: won(day(2), name) });
  await one.change(edit('X'));
  await other.change(edit('Y'));
  await other.change({ type: 'delete', entry: 1, revision: 1 });
  await one.loadFrom(other);
  expect(await one.winners()).toEqual(['A', 'X', 'Y']);
});

it('doubles nothing that the other has taken away and put in again', async () => {
  const [one, other] = await twoDevices();
  await one.add(won(day(3), 'Here'));
  await other.change({ type: 'undo', change: 1 });
  const results = [won(day(1), 'A'), won(day(2), 'B'), won(day(2), 'B')];
  await other.change({ type: 'import', results });
  await one.loadFrom(other);
  expect(await one.winners()).toEqual(['A', 'B', 'B', 'Here']);
});

it('brings every result once to each of three devices, by any way round', async () => {
  const place = fc.nat(2);
  const steps = fc.array(fc.tuple(place, place), { minLength: 12, maxLength: 20 });
  const property = fc.asyncProperty(steps, async (pairs) => {
    const tabs = [...(await twoDevices()), await openTab()];
    await tabs[2].loadFrom(tabs[0]);
    const all = ['A', 'B'];
    for (const [to, from] of pairs) {
      if (to === from) {
        all.push(`P${all.length}`);
        await tabs[to].add(won(day(3), all.at(-1)));
      } else await tabs[to].loadFrom(tabs[from]);
    }
    for (const other of tabs) await tabs[0].loadFrom(other);
    for (const tab of tabs) {
      await tab.loadFrom(tabs[0]);
      expect((await tab.winners()).sort()).toEqual(all.sort());
    }
  });
  // Each adds one; then 1's result reaches 0 together with 2's, and 1 loads from 0.
  const roundabout = ['00', '11', '22', '21', '02', '10'].map((pair) => [...pair].map(Number));
  await fc.assert(property, { seed: 1, numRuns: 6, examples: [[roundabout]] });
});

it('joins any two histories into a club that can be loaded, and takes nothing twice', async () => {
  const property = fc.asyncProperty(moves(10), moves(10), async (here, there) => {
    const [one, other] = await twoDevices();
    for (const move of here) await one.send(commandFor(move, await one.read()));
    for (const move of there) await other.send(commandFor(move, await other.read()));
    const before = (await one.read()).entries.map(({ id }) => id);
    expect(['known', 'longer', 'joined']).toContain((await one.loadFrom(other)).outcome);
    const joined = await one.read();
    expect(joined.entries.map(({ id }) => id)).toEqual(expect.arrayContaining(before));
    await other.loadFrom(one);
    await one.loadFrom(other);
    expect(await one.read()).toEqual(joined);
    const third = await openTab();
    await third.loadFrom(one);
    expect(await third.read()).toEqual(joined);
  });
  await fc.assert(property, { seed: 1, numRuns: 10 });
});

const MOVE = { server: 'https://a.test', id: 'i'.repeat(32), editKey: 'k'.repeat(32), sent: 1 };
const changeOf = (copy, place) => copy.entries[place].changes[0];
const mergeBack = (copy) => {
  const { label, ...change } = changeOf(copy, 3);
  const back = { ...change, label: { ...label, id: label.into, into: label.id } };
  copy.entries.push({ ...copy.entries[3], request: 'back', changes: [back] });
};

it.each([
  ['an id of a server', (copy) => (copy.id = 'a'.repeat(32))],
  ['a move to no server', (copy) => (copy.move = { ...MOVE, server: 'javascript:1' })],
  ['more sent than it has', (copy) => (copy.move = { ...MOVE, sent: 99 })],
  ['an added result that is none', (copy) => (changeOf(copy, 0).slots[0].result = null)],
  ['a day that is none', (copy) => (changeOf(copy, 0).slots[0].result.date = '2020-02-30')],
  ['a stranger', (copy) => (changeOf(copy, 0).slots[0].result.winners = [7])],
  ['totals that differ from the deals', (copy) => changeOf(copy, 1).slots[0].result.totals[0]++],
  ['a gap among the results', (copy) => (changeOf(copy, 1).slots[0].id = 9)],
  ['a request twice', (copy) => (copy.entries[1].request = 'r1')],
  ['an undo of nothing', (copy) => (changeOf(copy, 4).undo = 9)],
  ['an undo out of turn', (copy) => (changeOf(copy, 4).undo = 1)],
  ['two members of one name', (copy) => (changeOf(copy, 1).enrolled[0].name = 'bo')],
  ['a circle of merges', mergeBack],
])('stores nothing of a copy with %s', async (_, spoil) => {
  const copy = structuredClone(SAMPLE.copy);
  spoil(copy);
  const tab = await openTab();
  expect((await tab.takeDeviceClub(copy)).outcome).toBe('damaged');
  expect(await tab.clubRecords()).toEqual([]);
});

it('tells a newer copy from a damaged one', async () => {
  const tab = await openTab();
  expect((await tab.takeDeviceClub({ ...SAMPLE.copy, version: 2 })).outcome).toBe('newer');
  expect((await tab.takeDeviceClub(null)).outcome).toBe('damaged');
});
