import { expect, it } from 'vitest';
import { importRows, newsIn, withNamesMeant } from './import-rows.ts';

const DAY = '2020-02-02';
const win = (date, ...winners) => ({ date, game: 'hearts', winners });
const SCORE = { players: ['A', 'B', 'C'], totals: [40, 40, 100] };

function rowsOf(results, stored, corrections = []) {
  const entries = stored.map((result, place) => ({ id: place + 1, revision: 1, result }));
  return importRows({ results, aliases: [] }, { entries, aliases: [], corrections }).rows;
}

const kindsIn = (rows) => rows.map(({ kind }) => kind);

it('tells new, known and richer rows apart, and sends only the news', () => {
  const richer = { ...win(DAY, 'A'), ...SCORE };
  const stored = [{ ...win(DAY, 'A'), note: 'Cake' }, win(DAY, 'B')];
  const rows = rowsOf([richer, win(DAY, 'b'), win(DAY, 'C')], stored);
  expect(kindsIn(rows)).toEqual(['richer', 'known', 'new']);
  expect(newsIn(rows, {})).toEqual([{ ...richer, note: 'Cake', entry: 1 }, win(DAY, 'C')]);
});

it('leaves out what was corrected or deleted in the club, unless it is asked for', () => {
  const file = [win(DAY, 'A'), win(DAY, 'C'), win(DAY, 'C')];
  const corrections = [
    { entry: 1, original: file[0] },
    { entry: 2, original: file[1] },
  ];
  const rows = rowsOf(file, [win(DAY, 'B')], corrections);
  expect(kindsIn(rows)).toEqual(['corrected', 'deleted', 'new']);
  expect(newsIn(rows, {})).toEqual([file[2]]);
  expect(newsIn(rows, { [rows[0].key]: 'add' })).toEqual([file[0], file[2]]);
});

it('does not bring back a note that was taken out', () => {
  const original = { ...win(DAY, 'A'), note: 'Wrong' };
  expect(kindsIn(rowsOf([original], [win(DAY, 'A')], [{ entry: 1, original }]))).toEqual(['known']);
});

it('asks about a tie that the club has settled its own way', () => {
  const tie = { ...win(DAY, 'A', 'B'), ...SCORE };
  const rows = rowsOf([tie], [win(DAY, 'A')]);
  const sent = (answer) => newsIn(rows, { [rows[0].key]: answer });
  expect([kindsIn(rows), sent(undefined), sent('add')]).toEqual([['unsure'], [], [tie]]);
  expect(sent('club-winners')).toEqual([{ ...tie, winners: ['A'], entry: 1 }]);
  expect(sent('file-winners')).toEqual([{ ...tie, entry: 1 }]);
});

it('gives its day to a result that knew only its year, and never takes one away', () => {
  const yearAlone = { ...win('2020-01-01', 'A'), yearOnly: true };
  const rows = rowsOf([win(DAY, 'A'), win('2020-03-03', 'A')], [yearAlone]);
  expect(newsIn(rows, {})).toEqual([{ ...win(DAY, 'A'), entry: 1 }, win('2020-03-03', 'A')]);
  expect(kindsIn(rowsOf([yearAlone], [win(DAY, 'A')]))).toEqual(['differs']);
});

it("gives each of a player's two wins on a day its own details", () => {
  const pair = (other) => ({ ...win(DAY, 'A'), players: ['A', other] });
  const scored = (other, points) => ({ ...pair(other), totals: [0, points] });
  const file = [scored('B', 100), scored('C', 101)];
  const entriesFor = (stored) => newsIn(rowsOf(file, stored), {}).map(({ entry }) => entry);
  expect(entriesFor([win(DAY, 'A'), win(DAY, 'A')])).toEqual([1, 2]);
  expect(entriesFor([pair('C'), pair('B')])).toEqual([2, 1]);
});

it('calls no row known that has other totals, and asks about one from the day after', () => {
  const stored = { ...win(DAY, 'A'), ...SCORE };
  expect(kindsIn(rowsOf([{ ...stored, totals: [1, 2, 100] }], [stored]))).toEqual(['differs']);
  expect(kindsIn(rowsOf([win('2020-02-03', 'A')], [stored]))).toEqual(['unsure']);
});

it('follows former names once, also when another name is explained', () => {
  const aliases = [
    { from: 'Hans', to: 'Hans Peter', since: '2021-01-01' },
    { from: 'HJ', to: 'Hans', since: '2022-01-01' },
  ];
  const holdings = { entries: [], aliases, corrections: [] };
  const { rows } = importRows({ results: [win(DAY, 'HJ', 'Sørem')], aliases: [] }, holdings);
  const explained = withNamesMeant(rows, new Map([['Sørem', 'Søren']]), holdings);
  expect(newsIn(explained.rows, {})).toEqual([win(DAY, 'Hans', 'Søren')]);
});
