import { expect, it } from 'vitest';
import { seededRandom } from '../cards/random.ts';
import { CODE_COUNT, NO_SUIT } from './codes.ts';
import { Dice } from './dice.ts';
import { Layouts } from './layouts.ts';
import { Odds } from './odds.ts';
import { ASIDE, Position } from './position.ts';

const FORM = { seats: 4, tricks: 13, trump: NO_SUIT, worth: new Int32Array(CODE_COUNT) };
const CARDS = [0, 1, 16, 17, 32];
const HOLDERS = [
  { seat: 1, room: 2 },
  { seat: 2, room: 2 },
  { seat: 3, room: 1 },
];

function known() {
  const position = new Position(FORM);
  for (const card of CARDS) position.give(ASIDE, card);
  return position;
}

/** Every way to deal the cards, as the seat of each. */
function allLayouts() {
  const all = CARDS.reduce(
    (starts) => starts.flatMap((start) => HOLDERS.map(({ seat }) => [...start, seat])),
    [[]],
  );
  return all.filter((seats) =>
    HOLDERS.every(({ seat, room }) => seats.filter((each) => each === seat).length === room),
  );
}

it('draws each layout as often as its odds say, and never one that is ruled out', () => {
  const odds = new Odds();
  odds.scaleRanks(1, 0, 0b11, 0);
  odds.scale(3, 32, 3);
  odds.setLength(2, 0, 2, 5);
  odds.setLength(3, 1, 0, 0.5);
  const layouts = new Layouts(known(), HOLDERS, odds);
  const dice = new Dice(seededRandom('layouts'));
  const draws = 30_000;
  const counts = new Map();
  for (let draw = 0; draw < draws; draw++) {
    const position = known();
    layouts.dealInto(position, dice);
    const key = CARDS.map((card) => [1, 2, 3].find((seat) => position.handOf(seat).includes(card)));
    counts.set(key.join(), (counts.get(key.join()) ?? 0) + 1);
  }

  const possible = allLayouts().filter((seats) => seats[0] !== 1 && seats[1] !== 1);
  const weightOf = ([a, b, c, d, e]) =>
    (e === 3 ? 3 : 1) * (a === 2 && b === 2 ? 5 : 1) * (c !== 3 && d !== 3 ? 0.5 : 1);
  const total = possible.reduce((sum, seats) => sum + weightOf(seats), 0);
  expect([...counts.keys()].sort()).toEqual(possible.map(String).sort());
  for (const seats of possible) {
    const expected = (draws * weightOf(seats)) / total;
    expect(Math.abs(counts.get(seats.join()) - expected)).toBeLessThan(4 * Math.sqrt(expected));
  }
});

it('lays out each possible layout once, and counts them', () => {
  const odds = new Odds();
  odds.pin(16, 2);
  const layouts = new Layouts(known(), HOLDERS, odds);
  const position = known();
  const seatOf = (card) => [1, 2, 3].find((seat) => position.handOf(seat).includes(card));
  const laid = Array.from(layouts.each(position), () => CARDS.map(seatOf).join());
  const possible = allLayouts().filter((seats) => seats[2] === 2);
  expect(laid.sort()).toEqual(possible.map(String).sort());
  expect(layouts.weight()).toBe(possible.length);
});

it('says so when no layout fits', () => {
  const odds = new Odds();
  expect(new Layouts(known(), HOLDERS, odds).exist()).toBe(true);
  for (const card of CARDS.slice(1)) odds.scale(1, card, 0);
  expect(new Layouts(known(), HOLDERS, odds).exist()).toBe(false);
});
