import { expect, it } from 'vitest';
import { defaultRules } from '../../engine/options.ts';
import { allSeats } from '../../engine/seats.ts';
import { randomDeal } from '../../engine/testing/playing.ts';
import { GAMES } from '../../games/list.ts';
import { scoreDeal } from './deal.ts';
import { isPossibleDeal } from './possible.ts';

function shares(whole, among) {
  if (among === 1) return [[whole]];
  return allSeats(whole + 1).flatMap((own) =>
    shares(whole - own, among - 1).map((rest) => [own, ...rest]),
  );
}

const rulesOf = (game, own) => ({ ...defaultRules(GAMES[game].options), ...own });
const HOUSE_RULES = {
  hearts: ['add', 'subtract'].flatMap((moon) =>
    [false, true].map((jackOfDiamonds) => rulesOf('hearts', { moon, jackOfDiamonds })),
  ),
  sproyte: [false, true].map((minusPoints) => rulesOf('sproyte', { minusPoints })),
};

function impossibleAmong(game, deals) {
  const lines = HOUSE_RULES[game].flatMap((rules) =>
    deals.map((deal) => scoreDeal({ game, rules }, deal).line),
  );
  const bare = lines.map(({ points }) => ({ points }));
  return [...lines, ...bare].filter((line) => !isPossibleDeal(game, line));
}

it.each([3, 4, 5])('allows every Hjerterfri deal of a pad for %i', (players) => {
  const marks = allSeats(players).map((jack) => ({ queen: 0, jack }));
  const deals = shares(13, players).flatMap((counts) => marks.map((marks) => ({ counts, marks })));
  expect(impossibleAmong('hearts', deals)).toEqual([]);
});

it.each([undefined, 0, 1, 2, 3])('allows every Sprøyte deal of a pad, with seat %s out', (out) => {
  const deals = shares(12, 3).flatMap((tricks) => {
    const counts = out === undefined ? tricks : tricks.toSpliced(out, 0, 0);
    return ['nullo', 'trumf', 'grand'].map((mode) => ({ counts, out, marks: { mode } }));
  });
  expect(impossibleAmong('sproyte', deals)).toEqual([]);
});

it.each(['hearts', 'sproyte'])('allows what the engine makes of %s', (id) => {
  const game = GAMES[id];
  const lines = allSeats(100).map((seed) => game.lineOf(game.outcome(randomDeal(game, seed).last)));
  expect(lines.filter((line) => !isPossibleDeal(id, line))).toEqual([]);
});

it.each([
  ['hearts', { points: [55, 13, 8, 0] }],
  ['hearts', { points: [7, 7, 6, 6] }],
  ['hearts', { points: [26, 0, 0, 0] }],
  ['hearts', { points: [0, 26, 26, 26], moon: 1 }],
  ['hearts', { points: [5, 13, 8, 0], moon: 3 }],
  ['hearts', { points: [26, 26, 26, 26], moon: 4 }],
  ['hearts', { points: [5, 13, 8, 0], mode: 'grand' }],
  ['sproyte', { points: [1, 1, 1] }],
  ['sproyte', { points: [9, 0, 0] }],
  ['sproyte', { points: [8, 0, 0], mode: 'nullo' }],
  ['sproyte', { points: [2, 0, 0], mode: 'grand', tricks: [5, 4, 3] }],
  ['sproyte', { points: [0, 0, 0, 0], mode: 'grand', tricks: [3, 3, 3, 3] }],
  ['sproyte', { points: [1, 1, -1, -1] }],
  ['sproyte', { points: [0, 0, 0], moon: 0 }],
])('refuses %s %j', (game, deal) => {
  expect(isPossibleDeal(game, deal)).toBe(false);
});
