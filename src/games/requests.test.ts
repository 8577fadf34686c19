import { describe, expect, it } from 'vitest';
import { cards } from '../cards/card.ts';
import { readRequest } from './formats.ts';

/** `'0:2C 1:5C'` is the two of clubs by seat 0, and then the five by seat 1. */
function plays(text) {
  return text.split(' ').map((play) => ({ seat: Number(play[0]), card: play.slice(2) }));
}

function expectRefusal(request, cause) {
  const { error } = readRequest(request);
  expect(error?.code).toBe('bad-request');
  expect(error.message).toContain(cause);
}

describe('a request in hearts', () => {
  const request = {
    game: 'hearts',
    seat: 1,
    ask: 'play',
    pass: 'left',
    hand: cards('6C 2D 3D 4D 2H 3H 4H 5H 2S 3S 4S 5S'),
    passed: cards('QS KS AH'),
    received: cards('3C 2D 2H'),
    plays: plays('0:2C 1:3C 2:4C 3:AC 3:KC 0:5C'),
  };

  it('gets its legal cards and its rules filled in, and loses unknown fields', () => {
    const { value } = readRequest({ ...request, rules: { later: 1 }, hands: [] });
    expect(value).toMatchObject({ legal: ['6C'], rules: { target: 100 } });
    expect(value).not.toHaveProperty('hands');
  });

  it.each([
    [{ seat: 4 }, '"seat" must be at most 3'],
    [{ received: cards('3C 2D AD') }, 'AD was received'],
    [{ ask: 'pass' }, 'must play'],
    [{ legal: ['2D'] }, '"legal" must be 6C'],
    [{ legal: [] }, '"legal" must be 6C'],
    [{ totals: [0, 0] }, '"totals" must hold 4'],
    [{ dealsLeft: -1 }, '"dealsLeft"'],
    [{ hand: request.hand.slice(1) }, 'should hold 12 cards, not 11'],
    [{ hand: request.hand.with(0, 'AC') }, 'AC appears twice'],
    [{ hand: request.hand.with(0, 'QS') }, 'QS appears twice'],
    [{ passed: cards('QS KS AC') }, 'AC appears twice'],
    [{ passed: cards('QS KS') }, '3 cards'],
    [{ passed: null }, 'both'],
    [{ passed: null, received: null }, 'before the pass'],
    [{ pass: 'none' }, 'without a pass'],
    [{ plays: plays('0:2C 1:3C 2:4C 3:AC 3:KC') }, 'belongs to seat 0'],
    [{ plays: plays('0:2C 1:3C 2:4C 3:AC 0:5C') }, 'belongs to seat 3'],
    [{ plays: plays('0:7C 1:3C 2:4C 3:AC 3:KC 0:5C') }, 'must-lead-two-of-clubs'],
    [{ plays: plays('0:2C 1:3C 2:4C 3:5D 2:KC 3:AC 0:5C') }, 'must-follow-suit'],
    [{ plays: plays('0:2C 1:3C 2:5D 3:AC 3:KC 0:5C'), passed: cards('QC KS AH') }, 'must-follow'],
    [{ plays: plays('0:2C 1:3C 2:4C 3:AC 3:KH 0:6H') }, 'cannot lie'],
  ])('with %j is refused: %s', (change, cause) => {
    expectRefusal({ ...request, ...change }, cause);
  });

  it('is refused when the seat holds a suit that it has shown out of', () => {
    const shownOut = plays('0:2C 1:6D 2:4C 3:AC 3:KC 0:5C');
    expectRefusal({ ...request, received: cards('6D 2D 2H'), plays: shownOut }, 'Play 1, 6D');
  });

  it('is refused when no one is left to hold a suit', () => {
    const allVoid = plays('0:2C 1:3C 2:5D 3:6D 1:6C 2:7D 3:8D 0:9D 1:2S 2:6S 3:7S 0:AS 0:AD');
    const hand = cards('2D 3D 4D 2H 3H 4H 5H 3S 4S 5S');
    expectRefusal({ ...request, hand, plays: allVoid }, 'cannot lie');
  });

  it('is refused when the seat is to open without the two of clubs', () => {
    expectRefusal({ ...request, hand: [...request.hand, '3C'], plays: [] }, 'no card');
  });
});

describe('a request in sproyte', () => {
  const request = {
    game: 'sproyte',
    seat: 1,
    ask: 'exchange',
    dealer: 2,
    cut: '7H',
    hand: cards('2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC'),
    exchanged: [4, null, null],
    plays: [],
  };
  const playing = { ask: 'play', exchanged: [4, 1, 0], discards: ['2D'], plays: plays('0:AS') };

  it('gets its limit filled in, and needs no list of cards drawn', () => {
    expect(readRequest(request).value.limit).toBe(9);
    expect(readRequest({ ...request, ...playing }).value.legal).toEqual(request.hand);
  });

  it.each([
    [{ limit: 12 }, '"limit" must be 9'],
    [{ exchanged: [9, null, null] }, 'up to 8'],
    [{ exchanged: [null, null, null] }, 'Seat 0 must exchange'],
    [{ exchanged: [4, null, 1] }, 'Seat 2 cannot have exchanged'],
    [{ plays: plays('0:AS') }, 'before the exchange'],
    [{ ...playing, exchanged: [4, 1, null] }, 'Seat 2 must exchange'],
    [{ ...playing, discards: [] }, '"discards" must hold 1'],
    [{ ...playing, discards: ['AS'] }, 'AS appears twice'],
    [{ ...playing, drawn: ['AH'] }, 'AH was drawn'],
    [{ ...playing, plays: [] }, 'belongs to seat 0'],
  ])('with %j is refused: %s', (change, cause) => {
    expectRefusal({ ...request, ...change }, cause);
  });
});
