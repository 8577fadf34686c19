import { expect, it } from 'vitest';
import { isDay } from './day.ts';
import { playersOf, unifyNames } from './names.ts';
import { readImport } from './novelty.ts';
import { resultSchema } from './schema.ts';

const newResults = (results, stored, aliases) =>
  readImport({ results, aliases: [] }, { results: stored, aliases }).fresh;
const win = (date, ...winners) => ({ date, game: 'hearts', winners });

it('knows which days the calendar has', () => {
  const days = ['2020-02-29', '2019-02-29', '2020-13-01', '2020-1-1', '0020-01-01'];
  expect(days.filter(isDay)).toEqual(['2020-02-29']);
});

it('gives one spelling to names that differ in case, padding or Unicode form', () => {
  const spellings = ['Åse', ' åse\u00a0', 'A\u030aSE', 'Å\u200bse'];
  const results = unifyNames(spellings.map((name) => win('2020-01-01', name)));
  expect(playersOf(results)).toEqual(['Åse']);
});

it('sorts Æ, Ø and Å last', () => {
  const results = [win('2020-01-01', 'Åse', 'Øjvind', 'Zara', 'Ægir', 'bo')];
  expect(playersOf(results)).toEqual(['bo', 'Zara', 'Ægir', 'Øjvind', 'Åse']);
});

it('imports only the count beyond what is stored', () => {
  const result = win('2022-06-14', 'Bo', 'Åse');
  const incoming = [win('2022-06-14', 'åse', 'BO'), result, { ...result, game: 'sproyte' }];
  expect(newResults(incoming, [result], [])).toEqual(incoming.slice(1));
});

it('adds the one of two like wins that the club lacks', () => {
  const played = { ...win('2022-06-14', 'Bo'), players: ['Bo', 'Åse'] };
  const first = { ...played, totals: [10, 100] };
  const second = { ...played, totals: [55, 104] };
  const fromPad = { ...second, players: ['Åse', 'Bo'], totals: [104, 55] };
  expect(newResults([first, second], [fromPad], [])).toEqual([first]);
});

it('does not take a match with bots for one without', () => {
  const own = win('2022-06-14', 'Bo');
  const withBots = { ...own, withBots: true };
  expect(newResults([own], [withBots], [])).toEqual([own]);
  expect(newResults([withBots, own], [own], [])).toEqual([withBots]);
});

it('knows a renamed player in an old file', () => {
  const aliases = [{ from: 'SAC', to: 'Søren' }];
  const incoming = [win('2020-01-01', 'sac'), win('2020-01-02', 'SAC')];
  const added = newResults(incoming, [win('2020-01-01', 'Søren')], aliases);
  expect(added).toEqual([win('2020-01-02', 'Søren')]);
});

it.each([
  [{ winners: ['Bo', 'bo'] }, 'named twice'],
  [{ winners: [' '] }, 'empty'],
  [{ players: ['Åse', 'Kaj'] }, 'did not play'],
  [{ players: ['Bo', 'Åse'], totals: [0] }, 'one total for each'],
  [{ players: ['Bo', 'Åse'], totals: [0, 26], deals: [{ points: [1, 25] }] }, 'do not add up'],
  [{ note: 'a\0b' }, 'cannot be stored'],
  [{ withBots: false }, 'expected true'],
])('refuses a result with %j', (change, reason) => {
  const { error } = resultSchema.safeParse({ ...win('2020-01-01', 'Bo'), ...change });
  expect(error.issues[0].message).toContain(reason);
});
