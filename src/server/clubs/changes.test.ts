import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { playersOf } from '../../club/names.ts';
import { contradictionIn } from '../../club/schema.ts';
import { nameKey } from '../../input/names.ts';
import { clubAt, newClub, won } from '../testing/client.ts';
import { KINDS, newLocation } from '../testing/locations.ts';
import { serving } from '../testing/serving.ts';

const DAY = '2020-02-02';
const LATER = '2199-01-01';
const undo = (change) => ({ type: 'undo', change });

describe.each(KINDS)('on %s', (kind) => {
  let url = '';
  let secondUrl = '';
  beforeAll(async () => {
    const place = await newLocation(kind);
    const servers = await Promise.all([serving(place), serving(place)]);
    [url, secondUrl] = servers.map((server) => server.url);
  });

  async function clubWith(...names) {
    const club = await newClub(url);
    await club.import(names.map((name) => won(DAY, ...name.split('&'))));
    return club;
  }

  it('lists results by date, and within a day as they were added', async () => {
    const club = await clubWith('B', 'A', 'A');
    expect(await club.add(won('2019-01-01', 'C'))).toEqual({ change: 2, count: 1 });
    expect(await club.winners()).toEqual(['C', 'B', 'A', 'A']);
    expect(await club.read()).toMatchObject({ name: 'Klubben', revision: 2, canEdit: true });
  });

  it('gives a repeated request its first receipt, even once the result is deleted', async () => {
    const club = await newClub(url);
    const command = { id: 'pad', type: 'add', result: won(DAY, 'A') };
    const receipt = await club.change(command);
    await club.change({ type: 'delete', entry: 1, revision: 1 });
    expect(await club.change(command)).toEqual(receipt);
    expect(await club.read()).toMatchObject({ revision: 2, entries: [] });
  });

  it('carries out racing copies once, and racing edits one at a time', async () => {
    const club = await newClub(url);
    const both = [club, clubAt(secondUrl, club.links)];
    const race = (command) => Promise.all([...both, ...both].map((each) => each.send(command())));
    const copies = await race(() => ({ id: 'same', type: 'add', result: won(DAY, 'A') }));
    expect(copies.map(({ reply }) => reply)).toEqual(Array(4).fill({ change: 1, count: 1 }));

    const edits = await race(() => ({
      type: 'edit',
      entry: 1,
      revision: 1,
      result: won(DAY, 'B'),
    }));
    const outcomes = edits.map(({ outcome }) => outcome).sort();
    expect(outcomes).toEqual([...Array(3).fill('409 conflict'), 'ok']);

    const adds = await race(() => ({ type: 'add', result: won(DAY, 'C') }));
    expect(adds.map(({ reply }) => reply.change).sort()).toEqual([3, 4, 5, 6]);
  });

  it('refuses a command that rests on something outdated', async () => {
    const club = await clubWith('A', 'B', 'C');
    await club.change({ type: 'delete', entry: 3, revision: 1 });
    await club.rename('A', 'Anna');
    const outdated = [
      { type: 'delete', entry: 1, revision: 1 },
      { type: 'delete', entry: 3, revision: 2 },
      { type: 'edit', entry: 9, revision: 1, result: won(DAY, 'A') },
      { type: 'rename-player', from: 'A', to: 'X', merge: false },
      { type: 'rename-player', from: 'Anna', to: 'b', merge: false },
      { type: 'rename-player', from: 'Anna', to: 'X', merge: true },
      { type: 'rename-club', from: 'Other', to: 'X' },
      undo(1),
      undo(99),
    ];
    for (const command of outdated) expect((await club.send(command)).outcome).toBe('409 conflict');
    expect((await club.read()).revision).toBe(3);
  });

  it('imports only what is new, and nothing of a faulty file', async () => {
    const club = await clubWith('Åse');
    const file = [won(DAY, ' åse'), won(DAY, 'A\u030aSE')];
    const { reply } = await club.send({
      type: 'import',
      results: [...file, won('2021-02-30', 'B')],
    });
    expect(reply.error.message).toMatch(/^results\[2\]\.date: /);
    expect(await club.import(file)).toEqual({ change: 2, count: 1 });
    expect(await club.import(file)).toEqual({ change: null, count: 0 });
    expect(await club.winners()).toEqual(['Åse', 'Åse']);
  });

  it('follows a chain of renames and merges, so that an old file adds nothing', async () => {
    const club = await clubWith('A', 'C');
    await club.rename('A', 'B');
    await club.rename('B', 'c', true);
    expect((await club.read()).aliases).toMatchObject([
      { from: 'A', to: 'C' },
      { from: 'B', to: 'C' },
    ]);
    expect((await club.import([won(DAY, 'a'), won(DAY, 'C')])).count).toBe(0);
    await club.rename('C', 'A');
    expect((await club.read()).aliases.map(({ from, to }) => from + to)).toEqual(['BA', 'CA']);
  });

  it("takes a file's aliases to the end of their chains, and leaves out circles", async () => {
    const club = await newClub(url);
    const aliases = ['AB', 'Bc', 'XY', 'YX'].map(([from, to]) => ({ from, to }));
    await club.import([won(DAY, 'C')], aliases);
    expect((await club.read()).aliases.map(({ from, to }) => from + to)).toEqual(['AC', 'BC']);
    expect((await club.import([won(DAY, 'C')], aliases)).change).toBeNull();
  });

  it('credits a former name for an earlier match, and frees it for later ones', async () => {
    const club = await clubWith('Ole');
    await club.rename('Ole', 'Ole H');
    await club.add(won(DAY, 'ole'));
    await club.add(won(LATER, 'Ole'));
    expect(await club.winners()).toEqual(['Ole H', 'Ole H', 'Ole']);
  });

  it('never makes one player of two who sat at the same table', async () => {
    const club = await clubWith('A&B', 'Old');
    const merge = { type: 'rename-player', from: 'A', to: 'B', merge: true };
    expect((await club.send(merge)).outcome).toBe('409 played-together');
    await club.rename('Old', 'New');
    const both = won(DAY, 'Old', 'New');
    expect((await club.send({ type: 'import', results: [both] })).outcome).toBe(
      '409 played-together',
    );
    await club.add(both);
    expect(await club.winners()).toEqual(['A&B', 'New', 'Old&New']);
  });

  it('returns an undone delete to its place, under the name its player has now', async () => {
    const club = await clubWith('A', 'B', 'C', 'B');
    await club.change({ type: 'delete', entry: 2, revision: 1 });
    await club.rename('B', 'Bo');
    await club.undo(2);
    expect(await club.winners()).toEqual(['A', 'Bo', 'C', 'Bo']);
  });

  it('undoes a change past others that touched other results or were undone', async () => {
    const club = await clubWith('A');
    await club.add(won(DAY, 'B'));
    await club.change({ type: 'edit', entry: 1, revision: 1, result: won(DAY, 'C') });
    await club.undo(3);
    expect((await club.send(undo(3))).outcome).toBe('409 conflict');
    await club.undo(1);
    expect(await club.winners()).toEqual(['B']);
    expect((await club.send(undo(4))).outcome).toBe('409 conflict');
  });

  it('tells the history in pages, with undos and redos', async () => {
    const club = await newClub(url);
    await club.change({ type: 'rename-club', from: 'Klubben', to: 'Ny' });
    for (let change = 1; change <= 51; change++) await club.undo(change);
    const page = await club.history();
    expect([page.items.length, page.more, (await club.read()).name]).toEqual([50, true, 'Klubben']);
    expect(page.items[0]).toMatchObject({ change: 52, reverses: true, undone: false });
    const deed = { type: 'rename-club', from: 'Klubben', to: 'Ny' };
    expect(await club.history('?before=3')).toMatchObject({
      items: [
        { change: 2, deed, reverses: true, undone: true },
        { change: 1, deed, reverses: false, undone: true },
      ],
      more: false,
    });
  });

  it('passes back through every earlier state when changes are undone in reverse', async () => {
    const name = fc.constantFrom('A', 'a', 'B', 'C', 'D');
    const move = fc.tuple(fc.nat(7), fc.nat(), name, name);
    const commandOf = ([type, pick, from, to], { name, revision, entries }) => {
      const { id: entry = 0, revision: seen = 0 } = entries[pick % entries.length] ?? {};
      const result = won(DAY, from, ...(pick % 3 ? [] : [to]));
      return [
        { type: 'add', result },
        { type: 'import', results: [result, won(DAY, to)], aliases: [{ from, to }] },
        { type: 'edit', entry, revision: seen, result },
        { type: 'delete', entry, revision: seen },
        { type: 'rename-player', from, to, merge: false },
        { type: 'rename-player', from, to, merge: true },
        { type: 'rename-club', from: name, to },
        undo(revision - (pick % 3)),
      ][type];
    };
    const essence = ({ name, aliases, entries }) => ({
      name,
      aliases,
      entries: entries.map(({ id, result }) => ({ id, result })),
    });

    const property = fc.asyncProperty(
      fc.array(move, { minLength: 20, maxLength: 25 }),
      async (moves) => {
        const club = await newClub(url);
        const states = [await club.read()];
        for (const each of moves) {
          const { status, reply } = await club.send(commandOf(each, states.at(-1)));
          expect(status).toBeLessThan(500);
          if (reply.change) states.push(await club.read());
          const results = states.at(-1).entries.map(({ result }) => result);
          expect(results.filter(contradictionIn)).toEqual([]);
          expect(new Set(playersOf(results).map(nameKey)).size).toBe(playersOf(results).length);
        }
        for (let change = states.length - 1; change > 0; change--) {
          await club.undo(change);
          expect(essence(await club.read())).toEqual(essence(states[change - 1]));
        }
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 5 });
  });
});
