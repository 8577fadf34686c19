import { beforeAll, describe, expect, it } from 'vitest';
import { localDay } from '../../club/day.ts';
import { newClub, won } from '../testing/client.ts';
import { KINDS, newLocation } from '../testing/locations.ts';
import { serving } from '../testing/serving.ts';

const DAY = '2004-01-01';
const LATER = '2199-01-01';

describe.each(KINDS)('on %s', (kind) => {
  let url = '';
  beforeAll(async () => {
    ({ url } = await serving(await newLocation(kind)));
  });

  async function clubWith(results, aliases = []) {
    const club = await newClub(url);
    await club.import(results, aliases);
    return club;
  }

  async function expectNothingNew(club, oldFile) {
    const { entries, aliases } = await club.read();
    const exported = entries.map(({ result }) => result);
    for (const file of [oldFile, exported, exported.toReversed()]) {
      expect((await club.import(file)).change).toBeNull();
    }
    expect((await club.import(exported, aliases)).change).toBeNull();
  }

  async function expectConflict(club, change) {
    expect((await club.send({ type: 'undo', change })).outcome).toBe('409 conflict');
  }

  it('reads a name that is in use again by the date of each result', async () => {
    const file = [won(DAY, 'Bo'), won(DAY, 'Bo')];
    const club = await clubWith(file);
    await club.rename('Bo', 'Senior');
    await club.import([won(LATER, 'Bo')]);
    await expectNothingNew(club, file);
    await club.import([won('2005-01-01', 'Bo')]);
    expect(await club.winners()).toEqual(['Senior', 'Senior', 'Senior', 'Bo']);
    await club.rename('Bo', 'Junior');
    await expectNothingNew(club, file);
  });

  it.each(['AX BA', 'AX BA XB'])('adds no file again after the renamings %s', async (steps) => {
    const file = [won(DAY, 'A'), won(DAY, 'B'), won(DAY, 'B'), won('2005-01-01', 'A', 'B')];
    const club = await clubWith(file);
    for (const [from, to] of steps.split(' ')) await club.rename(from, to);
    await expectNothingNew(club, file);
  });

  it('reads the new rows of a recent file by the present names', async () => {
    const club = await clubWith([won(DAY, 'A'), won(DAY, 'B')]);
    await club.rename('A', 'X');
    await club.rename('B', 'A');
    await club.import([won(DAY, 'X'), won(DAY, 'A'), won('2005-01-01', 'A')]);
    expect(await club.winners()).toEqual(['X', 'A', 'A']);
  });

  it('keeps each day on which a name was given up', async () => {
    const aliases = [
      { from: 'Bo', to: 'First', since: '2005-01-01' },
      { from: 'Bo', to: 'Second', since: '2010-01-01' },
    ];
    const club = await clubWith([won(DAY, 'First', 'Second')], aliases);
    expect((await club.read()).aliases).toEqual(aliases);
    await club.import(['2005', '2006', '2011'].map((year) => won(`${year}-01-01`, 'Bo')));
    expect(await club.winners()).toEqual(['First&Second', 'First', 'Second', 'Bo']);
  });

  it("credits tonight's match to a player renamed today, until an edit says otherwise", async () => {
    const club = await clubWith([won(DAY, 'SAC')]);
    await club.rename('SAC', 'Søren');
    const result = won(localDay(new Date()), 'SAC');
    await club.add(result);
    expect(await club.winners()).toEqual(['Søren', 'Søren']);
    await club.change({ type: 'edit', entry: 2, revision: 3, result });
    expect(await club.winners()).toEqual(['Søren', 'SAC']);
  });

  it("knows its own results under the names that a file's aliases give them", async () => {
    const club = await clubWith([won(DAY, 'SAC')]);
    const receipt = await club.import([won(DAY, 'Søren')], [{ from: 'SAC', to: 'Søren' }]);
    expect([receipt.change, await club.winners()]).toEqual([null, ['SAC']]);
  });

  it('brings back a deleted result beside a second win that was added by hand', async () => {
    const club = await clubWith([won(DAY, 'A')]);
    await club.change({ type: 'delete', entry: 1, revision: 1 });
    await club.add(won(DAY, 'A'));
    await club.undo(2);
    expect(await club.winners()).toEqual(['A', 'A']);
  });

  it('redoes no import of a result that has been added by hand meanwhile', async () => {
    const club = await clubWith([won(DAY, 'A')]);
    await club.undo(1);
    await club.add(won(DAY, 'A'));
    await expectConflict(club, 2);
  });

  it('brings back no result that has been imported again meanwhile', async () => {
    const file = [won(DAY, 'A')];
    const club = await clubWith(file);
    await club.undo(1);
    await club.import(file);
    await expectConflict(club, 2);
    await club.undo(3);
    await club.undo(2);
    await expectConflict(club, 4);
    await club.change({ type: 'delete', entry: 1, revision: 5 });
    await club.import(file);
    await expectConflict(club, 6);
    expect(await club.winners()).toEqual(['A']);
  });

  it('undoes and redoes a renaming for all results of the member, later ones too', async () => {
    const club = await clubWith([won(DAY, 'Bo')]);
    await club.rename('Bo', 'Senior');
    await club.add(won(LATER, 'Senior'));
    await club.undo(2);
    expect(await club.winners()).toEqual(['Bo', 'Bo']);
    await club.add(won(LATER, 'Bo'));
    expect(await club.undo(4)).toEqual({ change: 6, count: 3 });
    expect(await club.winners()).toEqual(['Senior', 'Senior', 'Senior']);
  });

  it('brings a result back under the old name once a renaming is undone', async () => {
    const club = await clubWith([won(DAY, 'A')]);
    await club.rename('A', 'B');
    await club.add(won(LATER, 'B'));
    await club.undo(3);
    await club.undo(2);
    await club.undo(4);
    expect(await club.winners()).toEqual(['A', 'A']);
  });

  it('undoes a renaming past that of the next bearer of the name', async () => {
    const club = await clubWith([won(DAY, 'Bo')]);
    await club.rename('Bo', 'Senior');
    await club.add(won(LATER, 'Bo'));
    await club.rename('Bo', 'Junior');
    await club.undo(2);
    expect(await club.winners()).toEqual(['Bo', 'Junior']);
  });
});
