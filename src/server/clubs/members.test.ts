import { beforeAll, describe, expect, it } from 'vitest';
import { localDay } from '../../club/day.ts';
import { clubDataOf, withNews } from '../../club/ledger/view.ts';
import { restoreBackup } from '../backup/restore.ts';
import { dump } from '../backup/save.ts';
import { FILE_RESULT, TIE_TO_CLUB } from '../tables/club-tie.ts';
import { clubAt, manyResults, newClub, won } from '../testing/client.ts';
import { KINDS, newLocation } from '../testing/locations.ts';
import { serving } from '../testing/serving.ts';

const DAY = '2020-02-02';
const LATER = '2199-01-01';
const scored = (date, totals) => ({ ...won(date, 'A'), players: ['A', 'B', 'C'], totals });

const file = (database, tie, table, result) => FILE_RESULT.run(database, { tie, table, result });

describe.each(KINDS)('on %s', (kind) => {
  let server = null;
  beforeAll(async () => {
    server = await serving(await newLocation(kind));
  });

  async function clubWith(...results) {
    const club = await newClub(server.url);
    await club.import(results);
    return club;
  }

  const resultsOf = async (club) => (await club.read()).entries.map(({ result }) => result);

  async function blockersOf(club, change) {
    const { reply } = await club.send({ type: 'undo', change });
    expect(reply.error.code).toBe('conflict');
    return reply.error.blockers.map((blocker) => blocker.change);
  }

  it('credits a member by id under any name, on any day', async () => {
    const club = await clubWith(won(DAY, 'SAC'), won(DAY, 'Sørensen'));
    const members = [(await club.read()).members[0]];
    await club.rename('SAC', 'Søren');
    await club.rename('Søren', 'Sørensen', true);
    await club.change({ type: 'add', result: won(LATER, 'SAC'), members });
    expect(await club.winners()).toEqual(Array(3).fill('Sørensen'));
    const [{ former }] = (await club.read()).members;
    expect(former.map(({ name }) => name).sort()).toEqual(['SAC', 'Søren']);
  });

  it('gives a name that was given up today to a new member, when told to', async () => {
    const club = await clubWith(won(DAY, 'Hans'));
    await club.rename('Hans', 'Hans Peter');
    const result = won(localDay(new Date()), 'Hans');
    await club.change({ type: 'add', result, members: [{ name: 'Hans', id: null }] });
    expect(await club.winners()).toEqual(['Hans Peter', 'Hans']);
  });

  it('goes by the name where an id is unknown to the club', async () => {
    const club = await clubWith(won(DAY, 'A'));
    await club.change({ type: 'add', result: won(DAY, 'a'), members: [{ name: 'a', id: 5 }] });
    expect(await club.winners()).toEqual(['A', 'A']);
  });

  it.each(['with', 'without'])('files a table %s ids after a renaming', async (ids) => {
    const club = await clubWith(won(DAY, 'SAC'));
    const tie = await TIE_TO_CLUB.run(server.database, {
      id: club.links.id,
      key: club.links.editKey,
    });
    const kept = ids === 'with' ? tie : { ...tie, members: undefined, madeOn: undefined };
    await club.rename('SAC', 'Søren');
    for (const table of ['first', 'rematch']) {
      await file(server.database, kept, table, won(LATER, 'SAC'));
    }
    expect(await club.winners()).toEqual(Array(3).fill('Søren'));
  });

  it('writes no result for a renaming or a merge, and tells a client only the news', async () => {
    const club = await clubWith(...manyResults(70));
    const first = (await club.ask('/ledger')).reply;
    await club.rename('Player 0', 'Nul');
    expect(await club.rename('Player 1', 'Nul', true)).toEqual({ change: 3, count: 10 });
    await club.add(won(DAY, 'Nul'));
    await club.change({ type: 'delete', entry: 3, revision: 1 });
    const news = (await club.ask(`/ledger?since=1&mark=${first.mark}`)).reply;
    expect(news.slots.map(({ id }) => id)).toEqual([3, 71]);
    expect(clubDataOf(withNews(first, news))).toEqual(await club.read());
  });

  it('sends all to a client whose copy a restore has made untrue', async () => {
    const club = await clubWith(won(DAY, 'A'));
    const pieces = await server.database.read(async (db) => {
      const all = [];
      for await (const piece of dump(db)) all.push(piece);
      return all;
    });
    await club.add(won(DAY, 'Lost'));
    const held = (await club.ask('/ledger')).reply;
    const location = await newLocation(kind);
    await restoreBackup(location, () => pieces.join('').split('\n'), false);
    const restored = clubAt((await serving(location)).url, club.links);
    await restored.add(won(DAY, 'B'));
    const news = (await restored.ask(`/ledger?since=2&mark=${held.mark}`)).reply;
    expect(news.identity).toBe(held.identity);
    expect(clubDataOf(withNews(held, news))).toEqual(await restored.read());
  });

  it('undoes a merge past an edit, and gives each their own results', async () => {
    const club = await clubWith(won(DAY, 'A'), won(DAY, 'B'));
    await club.rename('A', 'B', true);
    const result = { ...won(DAY, 'B'), note: 'Late' };
    await club.change({ type: 'edit', entry: 1, revision: 2, result });
    await club.undo(2);
    expect(await resultsOf(club)).toEqual([{ ...result, winners: ['A'] }, won(DAY, 'B')]);
  });

  it('names the change that is in the way of an undo', async () => {
    const club = await clubWith(won(DAY, 'Bo'), won(DAY, 'A', 'B'), won(DAY, 'A'), won(DAY, 'B'));
    await club.rename('Bo', 'Senior');
    await club.add(won(LATER, 'Bo'));
    expect((await club.send({ type: 'undo', change: 2 })).reply.error.takenName).toBe('Bo');
    await club.change({ type: 'delete', entry: 2, revision: 1 });
    expect(await blockersOf(club, 1)).toEqual([4]);
    await club.rename('A', 'B', true);
    expect(await blockersOf(club, 4)).toEqual([5]);
    for (const change of [5, 4, 3, 2]) await club.undo(change);
    expect(await blockersOf(club, 6)).toEqual([7]);
    expect(await club.winners()).toEqual(['Bo', 'A&B', 'A', 'B']);
  });

  it("leads back through a club's texts, all or nothing", async () => {
    const club = await clubWith();
    for (const [from, to] of [
      ['', 'A'],
      ['A', 'B'],
      ['B', 'C'],
    ]) {
      await club.change({ type: 'describe-club', from, to });
    }
    expect(await blockersOf(club, 1)).toEqual([3, 2]);
    expect((await club.send({ type: 'undo', change: 1, along: [3] })).outcome).toBe('409 conflict');
    expect(await club.read()).toMatchObject({ revision: 3, about: 'C' });
    await club.change({ type: 'undo', change: 1, along: [3, 2] });
    expect(await club.read()).toMatchObject({ revision: 6, about: '' });
  });

  it('files a rematch under the new name of one who joined at that table', async () => {
    const club = await clubWith(won(DAY, 'A'));
    const tie = await TIE_TO_CLUB.run(server.database, {
      id: club.links.id,
      key: club.links.editKey,
    });
    await file(server.database, tie, 'first', won(DAY, 'Ny'));
    await club.rename('Ny', 'Nyborg');
    await file(server.database, tie, 'rematch', won(LATER, 'Ny'));
    expect(await club.winners()).toEqual(['A', 'Nyborg', 'Nyborg']);
  });

  it('asks about a match that it may have, and then adds the details to it', async () => {
    const club = await clubWith({ ...won(DAY, 'A'), note: 'Cake' });
    const add = { type: 'add', result: scored('2020-02-03', [10, 50, 100]) };
    const { outcome, reply } = await club.send({ ...add, ifSame: 'ask' });
    expect([outcome, reply.error.twin.id]).toEqual(['409 maybe-same', 1]);
    await club.change({ ...add, ifSame: 1 });
    expect(await resultsOf(club)).toEqual([{ ...scored(DAY, [10, 50, 100]), note: 'Cake' }]);
    expect((await club.change({ ...add, ifSame: 1 })).change).toBeNull();

    const others = [scored(DAY, [11, 50, 100]), won(DAY, 'B'), won('2020-02-04', 'A')];
    for (const result of others) await club.change({ type: 'add', result, ifSame: 'ask' });
    expect((await club.send({ ...add, ifSame: 2 })).outcome).toBe('409 conflict');
  });

  it("adds a richer file's details, and takes them back with the import", async () => {
    const club = await clubWith(won(DAY, 'A'));
    const file = [scored(DAY, [1, 2, 3]), won(LATER, 'B')];
    expect(await club.import(file)).toEqual({ change: 2, count: 2 });
    expect(await resultsOf(club)).toEqual(file);
    await club.undo(2);
    expect(await resultsOf(club)).toEqual([won(DAY, 'A')]);
  });

  it('takes the news of a file as they are sent, unless the club has changed', async () => {
    const club = await clubWith(won(DAY, 'A'));
    const results = [{ ...scored(DAY, [1, 2, 3]), entry: 1 }, won(DAY, 'A')];
    await club.change({ type: 'import', revision: 1, results });
    expect(await resultsOf(club)).toEqual([scored(DAY, [1, 2, 3]), won(DAY, 'A')]);
    expect((await club.send({ type: 'import', revision: 1, results })).outcome).toBe(
      '409 conflict',
    );
  });

  it("takes an export's text only where it has none, and gives it back with the import", async () => {
    const club = await clubWith();
    await club.change({ type: 'import', results: [won(DAY, 'A')], about: 'Ours' });
    await club.change({ type: 'import', results: [won(DAY, 'B')], about: 'Theirs' });
    expect((await club.read()).about).toBe('Ours');
    await club.undo(1);
    expect((await club.read()).about).toBe('');
  });

  it('keeps a text of its own, which one editor cannot write over unawares', async () => {
    const club = await clubWith();
    const describing = { type: 'describe-club', from: '', to: 'Since 2004.\n\n<b>Cake</b>' };
    await club.change(describing);
    expect((await club.read()).about).toBe(describing.to);
    expect((await club.send(describing)).outcome).toBe('409 conflict');
    await club.undo(1);
    expect((await club.read()).about).toBe('');
  });
});
