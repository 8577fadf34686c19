import { describe, expect, it } from 'vitest';
import { resultSchema } from '../schema.ts';
import { giveCount } from './draft.ts';
import { beginCorrection, dealerOf, removeDeal } from './editing.ts';
import { mendSeats } from './mending.ts';
import { resultOf, standingOf } from './pad.ts';
import { isPossibleDeal } from './possible.ts';
import { shortNames } from './short-names.ts';
import { readPad } from './stored.ts';
import { newPad, withDeals } from './testing/pads.ts';

function expectSendable(pad) {
  const result = resultOf(pad);
  expect(resultSchema.parse(result)).toEqual(result);
  expect(result.deals.filter((deal) => !isPossibleDeal(pad.game, deal))).toEqual([]);
  expect(readPad(JSON.parse(JSON.stringify(pad)))).toEqual(pad);
}

/** Gives the numbers as the keys do, one after the other. */
function withTricks(pad, ...deals) {
  return deals.reduce((before, tricks) => {
    const { counts } = tricks.reduce(giveCount, before.next);
    return withDeals(before, { counts, mode: 'grand' });
  }, pad);
}

const placesOf = (pad, order) => order.map((from) => ({ from, name: pad.players[from] }));

describe('other numbers of players', () => {
  it('ends Hjerterfri for five when the fifth reaches the target', () => {
    const deal = { counts: [0, 1, 2, 3, 7], queen: 4 };
    const pad = withDeals(newPad('hearts', { target: 20 }, 0, 5), deal);
    expect(resultOf(pad)).toMatchObject({ winners: ['Anna'], totals: [0, 1, 2, 3, 20] });
    expectSendable(pad);
  });

  it('scores a moon among three', () => {
    const pad = withDeals(newPad('hearts', { target: 20 }, 0, 3), { counts: [0, 13, 0], queen: 1 });
    expect(resultOf(pad).deals).toEqual([{ points: [26, 0, 26], moon: 1 }]);
    expectSendable(pad);
  });

  it('lets each sit out once in a round of Sprøyte for four, without points or minus', () => {
    const fresh = newPad('sproyte', { rounds: 1, minusPoints: true }, 0, 4);
    const three = withTricks(fresh, [6, 3], [6, 3], [6, 3]);
    expect(resultOf(three)).toBeNull();
    const pad = withTricks(three, [6, 3]);
    expect(resultOf(pad).deals.map(({ points }) => points)).toEqual([
      [2, -1, -1, 0],
      [0, 2, -1, -1],
      [2, 0, -1, -1],
      [2, -1, 0, -1],
    ]);
    expectSendable(pad);
  });

  it('keeps who sat out in a deal that moves up', () => {
    const pad = withTricks(newPad('sproyte', {}, 0, 4), [6, 3], [6, 3]);
    const shorter = removeDeal(beginCorrection(pad, 0));
    expect(standingOf(shorter).totals).toEqual([0, 2, 0, 0]);
    expect(shorter.next).toMatchObject({ out: 0, counts: [0, null, null, null], asked: 1 });
  });
});

describe('mending', () => {
  const deal = { counts: [7, 1, 2, 3], queen: 0, jack: 2 };
  const played = withDeals(newPad('hearts', { jackOfDiamonds: true }), deal);
  const pad = { ...played, memberIds: { club: [1, 2, 3, 4] } };

  it('moves the points, the cards taken and the member with the person', () => {
    const mended = mendSeats(pad, placesOf(pad, [2, 0, 1, 3]), 0);
    expect(mended.players).toEqual(['Carl', 'Anna', 'Bo', 'Dorte']);
    expect(standingOf(mended).totals).toEqual([-8, 20, 1, 3]);
    expect(mended.memberIds).toEqual({ club: [3, 1, 2, 4] });
  });

  it('keeps the points under a new name, which may be another member', () => {
    const places = placesOf(pad, [0, 1, 2, 3]).with(0, { from: 0, name: ' Anne ' });
    const mended = mendSeats(pad, places, 0);
    expect(mended).toMatchObject({ deals: pad.deals, memberIds: { club: [null, 2, 3, 4] } });
    expect(mended.players[0]).toBe('Anne');
  });

  it('changes nothing if a name or a person is there twice', () => {
    const places = placesOf(pad, [0, 1, 2, 3]);
    expect(mendSeats(pad, places.with(0, { from: 0, name: 'bo' }), 0)).toBe(pad);
    expect(mendSeats(pad, places.with(0, { from: 1, name: 'Erik' }), 0)).toBe(pad);
  });

  it('gives the deal to whoever is named, and the rest to the one on their right', () => {
    const four = withTricks(newPad('sproyte', {}, 0, 4), [6, 3]);
    const mended = mendSeats(four, placesOf(four, [0, 3, 1, 2]), 1);
    expect(mended.players[dealerOf(mended)]).toBe('Bo');
    expect(mended.players[mended.next.out]).toBe('Dorte');
    expect(mended.deals[0]).toMatchObject({ counts: [6, 0, 3, 3], out: 1 });
  });
});

it.each([
  ['Anne-Marie Kristiansen,Anne-Marie Jensen,Bo', 'AM Kristiansen,AM Jensen,Bo'],
  ['Hans,Hans Peter,Margrethe', 'Hans,H Peter,Margrethe'],
  ['Christian,Bo,Christina', '1. Christian,Bo,3. Christina'],
])('shortens %s to %s', (names, short) => {
  expect(shortNames(names.split(','))).toEqual(short.split(','));
});
