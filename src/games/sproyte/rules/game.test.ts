import { describe, expect, it } from 'vitest';
import { cards, sortCards } from '../../../cards/card.ts';
import { seededRandom } from '../../../cards/random.ts';
import { dealRequest, winnersAfter } from '../../../engine/match.ts';
import { playInTurn, refusalOf } from '../../../engine/testing/playing.ts';
import { sproyteGame } from './game.ts';
import { modeOf, trumpOf } from './mode.ts';
import { sproytePoints } from './scoring.ts';
import { exchanging, sproyteDeal, sproyteRules } from './testing/hands.ts';

describe('the deal', () => {
  it.each([
    ['2H', 'nullo', null],
    ['5S', 'nullo', null],
    ['6C', 'trumf', 'C'],
    ['TD', 'trumf', 'D'],
    ['JH', 'grand', null],
    ['AS', 'grand', null],
  ])('after a cut of %s is %s, with trumps %s', (cut, mode, trump) => {
    expect([modeOf(cut), trumpOf(cut)]).toEqual([mode, trump]);
  });

  it('starts with any seat, by lot, and moves to the left', () => {
    const firsts = Array.from({ length: 30 }, (_, seed) =>
      sproyteGame.shuffle(null, seededRandom(seed)),
    );
    expect(new Set(firsts.map(({ dealer }) => dealer))).toEqual(new Set([0, 1, 2]));
    for (const first of firsts) {
      expect(sproyteGame.shuffle(first, seededRandom(0)).dealer).toBe((first.dealer + 1) % 3);
    }
  });
});

describe('the exchange', () => {
  it.each([
    [[], 8],
    [[8], 5],
    [[6], 7],
    [[0], 12],
    [[8, 5], 3],
    [[6, 4], 6],
    [[0, 12], 4],
    [[0, 0], 12],
  ])('after %j allows %i cards', (counts, limit) => {
    const deal = exchanging(sproyteDeal(), ...counts);
    expect(dealRequest(sproyteGame, deal, counts.length).limit).toBe(limit);
    expect(exchanging(deal, limit).hands[counts.length]).toHaveLength(12);
  });

  it('refuses one card too many, and a card named twice', () => {
    const deal = sproyteDeal();
    const refusal = (named) => sproyteGame.apply(deal, { seat: 0, cards: named }).error.code;
    expect(refusal(deal.hands[0].slice(0, 9))).toBe('too-many-discards');
    expect(refusal(cards('2C 2C'))).toBe('card-not-held');
  });

  it('starts left of the dealer, who also leads', () => {
    const deal = sproyteDeal({ dealer: 0 });
    const turns = [[], [0], [0, 0], [0, 0, 0]].map((made) =>
      sproyteGame.toAct(exchanging(deal, ...made)),
    );
    expect(turns).toEqual([[1], [2], [0], [1]]);
  });

  it('draws from the top of the stock, and shows the others only how many', () => {
    const deal = exchanging(sproyteDeal(), 2, 3);
    expect(sproyteGame.view(deal, 1).drawn).toEqual(sortCards(deal.setup.stock.slice(2, 5)));
    expect(sproyteGame.view(deal, 2)).toMatchObject({ exchanged: [2, 3, null], discards: [] });
  });
});

describe('a trick', () => {
  const named = ['AS 2S AH', 'KS 3S 2H', '2D AD 5H'];
  const start = (setup) => exchanging(sproyteDeal({ named, ...setup }), 0, 0, 0);
  const winner = (setup, trick) =>
    sproyteGame.toAct(playInTurn(sproyteGame, start(setup), cards(trick)))[0];

  it('goes to the highest trump, or else to the highest card of the suit led', () => {
    expect(winner({ cut: '7D' }, 'AS KS 2D')).toBe(2);
    expect(winner({ cut: '7D' }, '2S 3S 5H')).toBe(1);
  });

  it.each(['2D', 'KD'])('has no trumps after a cut of %s', (cut) => {
    expect(winner({ cut }, '2S 3S AD')).toBe(1);
  });

  it('must follow suit, with no duty to beat or to trump', () => {
    const deal = playInTurn(sproyteGame, start({ cut: '7H' }), ['AS']);
    expect(refusalOf(sproyteGame, deal, '2H')).toBe('must-follow-suit');
    expect(winner({ cut: '7H' }, 'AS 3S 2D')).toBe(0);
  });

  it('has the ace lowest only in nullo, and only with aceLowInNullo', () => {
    expect(winner({ cut: '2C' }, 'AS 3S 2D')).toBe(0);
    expect(winner({ cut: '2C', aceLowInNullo: true }, 'AS 3S 2D')).toBe(1);
    expect(winner({ cut: 'KC', aceLowInNullo: true }, 'AS 3S 2D')).toBe(0);
  });
});

describe('the score', () => {
  it.each([
    ['nullo', [1, 4, 7], [3, 0, 0], [3, 0, -3]],
    ['trumf', [9, 2, 1], [5, 0, 0], [5, -2, -3]],
    ['grand', [0, 6, 6], [0, 2, 2], [-4, 2, 2]],
  ])('in %s of %j tricks is %j, or %j with minusPoints', (mode, tricks, plain, withMinus) => {
    expect(sproytePoints(sproyteRules(), mode, tricks)).toEqual(plain);
    expect(sproytePoints(sproyteRules({ minusPoints: true }), mode, tricks)).toEqual(withMinus);
  });
});

describe('the match', () => {
  const deals = (count, points) => new Array(count).fill(points);
  const winners = (scores, rules) => winnersAfter(sproyteGame, sproyteRules(rules), scores);

  it('lasts three rounds of three deals, and the highest total wins', () => {
    expect(winners(deals(8, [0, 2, 1]))).toBeNull();
    expect(winners(deals(9, [0, 2, 1]))).toEqual([1]);
    expect([0, 8].map((played) => sproyteGame.dealsLeft(sproyteRules(), played))).toEqual([8, 0]);
  });

  it('is shared by equal highest totals, unless whole rounds play the tie off', () => {
    const tied = deals(3, [1, 0, 1]);
    const playOn = { rounds: 1, tie: 'play-on' };
    expect(winners(tied, { rounds: 1 })).toEqual([0, 2]);
    expect(winners(tied, playOn)).toBeNull();
    expect(winners([...tied, [2, 0, 0]], playOn)).toBeNull();
    expect(winners([...tied, ...deals(3, [2, 0, 0])], playOn)).toEqual([0]);
  });
});
