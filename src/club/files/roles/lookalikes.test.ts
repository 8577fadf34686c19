// Sheets that look like another kind than they are.
import { expect, it } from 'vitest';
import { accepted, read } from '../testing/reading.ts';

const TOTALS = ['61;88;104;70', '102;45;79;86', '93;101;58;60', '77;69;103;63'];
const WINNERS = ['Gro', 'Leif', 'Unn', 'Odd'];
const day = (at) => `1${at + 3}.02.2020`;
const sheet = (head, rows) => [head, ...rows.map((row, at) => `${day(at)};${row}`)].join('\n');
const beside = (values) => TOTALS.map((totals, at) => `${totals};${values[at]}`);
const HEAD = 'Dato;Gro;Leif;Unn;Odd';
const ROUNDS = [...TOTALS, ...TOTALS].map((totals, at) => `${day(0)};${at + 1};${totals}`);
const DEALS = [1, 2, 3, 4, 5, 6].map((deal) => `${day(0)};${deal};2;-1;-1`);
const BY_PLAYER = [0, 1].flatMap((at) =>
  WINNERS.map((name, seat) => `${day(at)};${name};${40 + seat}`),
);

it.each([
  ['a player called Victor', sheet('Dato;Victor;Leif;Unn;Odd', TOTALS), 'Victor Leif Unn Odd'],
  ['a player called Gjest', sheet('Dato;Gro;Leif;Unn;Gjest', TOTALS), 'Gro Leif Unn Gjest'],
  [
    'a long evening',
    ['Dato;Runde;Gro;Leif;Unn;Odd', ...ROUNDS].join('\n'),
    [...WINNERS, ...WINNERS].join(' '),
  ],
  ['deals headed Spill', ['Sprøyte', 'Dato;Spill;Gro;Leif;Unn', ...DEALS].join('\n'), 'Gro'],
  ['true noughts', sheet(HEAD, ['0;88;104;70', '102;0;79;86', '93;101;0;60']), 'Gro Leif Unn'],
  [
    'round totals',
    sheet(
      HEAD,
      TOTALS.map((row, at) => row.replace(/\d+/, 105 + 5 * at)),
    ),
    'Odd Leif Unn Odd',
  ],
  ['a travel fund', sheet(`${HEAD};Turkasse`, beside([31, 22, 37, 28])), WINNERS.join(' ')],
  ['a row of wins', `${sheet(HEAD, TOTALS)}\n;1;1;1;1`, WINNERS.join(' ')],
  ['a row of means', `${sheet(HEAD, TOTALS)}\n;83;76;86;70`, WINNERS.join(' ')],
  [
    'a winner for each match',
    sheet('Dato;Vinner 1. parti;Vinner 2. parti', ['Gro;Gro', 'Unn;', 'Odd;Leif']),
    'Gro Gro Unn Odd Leif',
  ],
  [
    'totals carried on',
    sheet(HEAD, ['61;88;104;70', '163;133;183;156', '256;234;241;216']),
    'Gro Leif Unn',
  ],
  ['a champion', sheet('Dato;Vinner;Mester', ['Gro;Odd', 'Unn;Odd']), 'Gro Unn'],
  ['games under any heading', sheet('Dato;Slag;Vinner', ['Hjerterfri;Gro', 'Whist;Odd']), 'Gro'],
  [
    'a game that begins as ours',
    sheet('Date;Game;Winner', ['Hearts;Gro', 'Hearthstone;Odd']),
    'Gro',
  ],
  [
    'birthdays below',
    `${sheet('Dato;Vinner', ['Gro'])}\n\nNavn;Dato\nOdd;01.03.1951\nUnn;02.04.1958\nLeif;03.05.1949`,
    'Gro',
  ],
])('reads a sheet with %s', (_, text, winners) => {
  expect(
    accepted(text)
      .results.flatMap((result) => result.winners)
      .join(' '),
  ).toBe(winners);
});

it.each([
  ['a row for each player and no headings', BY_PLAYER.join('\n')],
  ['losers in a longer heading', sheet('Date;Who lost', WINNERS)],
  ['several unknown columns of names', sheet('Quand;Trois;Un', ['Gro;Odd', 'Unn;Odd'])],
  ['a fifth column of low numbers', sheet(`${HEAD};Spleis`, beside([31, 22, 37, 28]))],
  ['two marks in a cell', sheet(HEAD, ['x;;;', ';xx;;x', ';;x;'])],
  ['a misspelt game', sheet('Dato;Spill;Vinner', ['Hjærterfri;Gro', 'Hjerterfri;Odd'])],
])('does not guess at a sheet with %s', (_, text) => {
  expect(read(text).ok).toBe(false);
});

it('takes the year from a heading that also counts the years', () => {
  const { results } = accepted(
    '2019 (12. sesong)\n5. januar Gro\n2020 - 25 års fest\n4. januar Odd',
  );
  expect(results.map(({ date }) => date)).toEqual(['2019-01-05', '2020-01-04']);
});
