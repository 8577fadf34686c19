import { describe, expect, it } from 'vitest';
import { cards } from '../../../cards/card.ts';
import { seededRandom } from '../../../cards/random.ts';
import { dealRequest, winnersAfter } from '../../../engine/match.ts';
import { unwrap } from '../../../engine/refusal.ts';
import { playInTurn, refusalOf } from '../../../engine/testing/playing.ts';
import { heartsGame } from './game.ts';
import { heartsDeal, heartsRules, wholeSuit } from './testing/hands.ts';

const SUIT_EACH = ['C', 'D', 'H', 'S'].map(wholeSuit);
const play = (deal, text) => playInTurn(heartsGame, deal, cards(text));
const refusal = (deal, card) => refusalOf(heartsGame, deal, card);
const legal = (deal) => dealRequest(heartsGame, deal, heartsGame.toAct(deal)[0]).legal;

function passLowest(deal, seats) {
  return seats.reduce((before, seat) => {
    return unwrap(heartsGame.apply(before, { seat, cards: before.hands[seat].slice(0, 3) }));
  }, deal);
}

describe('the pass', () => {
  it('goes left, right, across and not at all, and so on around', () => {
    const random = seededRandom(1);
    const setups = [heartsGame.shuffle(null, random)];
    while (setups.length < 5) setups.push(heartsGame.shuffle(setups.at(-1), random));
    expect(setups.map(({ pass }) => pass)).toEqual(['left', 'right', 'across', 'none', 'left']);
  });

  it.each([
    ['left', 1],
    ['right', 3],
    ['across', 2],
  ])('to the %s takes the two of clubs from seat 0 to seat %i, who leads', (pass, receiver) => {
    const deal = passLowest(heartsDeal(SUIT_EACH, { pass }), [2, 0, 3, 1]);
    expect(heartsGame.view(deal, receiver).received).toEqual(cards('2C 3C 4C'));
    expect(heartsGame.toAct(deal)).toEqual([receiver]);
  });

  it('shows nobody the cards received until all have passed', () => {
    const deal = passLowest(heartsDeal(SUIT_EACH, { pass: 'left' }), [0, 1, 2]);
    expect(heartsGame.view(deal, 1).received).toBeNull();
    expect(heartsGame.view(deal, 1).hand).toHaveLength(10);
    expect(heartsGame.apply(deal, { seat: 3, cards: cards('2H 2S 3S') }).error.code).toBe(
      'card-not-held',
    );
  });

  it.each([
    ['2C 3C', 'wrong-pass-size'],
    ['2C 3C 4C 5C', 'wrong-pass-size'],
    ['2C 2C 3C', 'card-not-held'],
    ['2C AS', 'card-not-held'],
  ])('of %s is refused as %s', (named, code) => {
    const deal = heartsDeal(SUIT_EACH, { pass: 'left' });
    expect(heartsGame.apply(deal, { seat: 0, cards: cards(named) }).error.code).toBe(code);
  });

  it('is made only once', () => {
    const deal = passLowest(heartsDeal(SUIT_EACH, { pass: 'left' }), [0]);
    expect(heartsGame.apply(deal, { seat: 0, cards: cards('5C 6C 7C') }).error.code).toBe(
      'not-your-turn',
    );
  });
});

describe('the first trick', () => {
  it('is led with the two of clubs by its holder, also in a deal without a pass', () => {
    const deal = heartsDeal(['', '', '2C AC', '']);
    expect(heartsGame.toAct(deal)).toEqual([2]);
    expect(refusal(deal, 'AC')).toBe('must-lead-two-of-clubs');
  });

  it('forbids hearts and the queen of spades from a player with no clubs', () => {
    const deal = play(heartsDeal([wholeSuit('C'), 'QS AH KS', '', '']), '2C');
    expect(refusal(deal, 'QS')).toBe('no-points-on-first-trick');
    expect(refusal(deal, 'AH')).toBe('no-points-on-first-trick');
    expect(refusal(deal, 'KS')).toBeNull();
  });

  it('allows them with pointsOnFirstTrick', () => {
    const deal = heartsDeal([wholeSuit('C'), 'QS AH', '', ''], { pointsOnFirstTrick: true });
    expect(legal(play(deal, '2C'))).toHaveLength(13);
  });

  it('allows any card from a player who holds nothing else', () => {
    const deal = heartsDeal([wholeSuit('C'), wholeSuit('H').replace('2H', 'QS'), '', '']);
    expect(legal(play(deal, '2C'))).toHaveLength(13);
  });

  it('goes to the highest card of the suit led', () => {
    expect(heartsGame.toAct(play(heartsDeal(SUIT_EACH), '2C AD AH AS'))).toEqual([0]);
  });

  it('refuses a card that is not held, and a failure to follow suit', () => {
    const deal = play(heartsDeal(['2C', '3C QS', 'AS', '']), '2C');
    expect(refusal(deal, 'AS')).toBe('card-not-held');
    expect(refusal(deal, 'QS')).toBe('must-follow-suit');
  });
});

describe('leading hearts', () => {
  const MANY_HEARTS = '2H 3H 4H 5H 6H 7H 8H 9H TH JH QH';
  const afterFirstTrick = (last, rules) =>
    play(heartsDeal(['2C', '3C', '4C', `AC ${MANY_HEARTS} ${last}`], rules), '2C 3C 4C AC');

  it('is forbidden until one has been played, so the queen of spades may have to be led', () => {
    const deal = afterFirstTrick('QS');
    expect(refusal(deal, '2H')).toBe('hearts-not-broken');
    expect(legal(deal)).toEqual(['QS']);
  });

  it('is allowed from a hand of nothing but hearts', () => {
    expect(legal(afterFirstTrick('KH'))).toHaveLength(12);
  });

  function afterDiscard(card, rules) {
    const clubs = '3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC';
    const deal = heartsDeal([`${clubs} AH`, '2D QS 2H', '3D 4D', '2C 5D'], rules);
    return play(deal, `2C 3C 2D 3D 4C ${card} 4D 5D`);
  }

  it('is allowed once a heart has been discarded', () => {
    expect(refusal(afterDiscard('2H'), 'AH')).toBeNull();
  });

  it('is opened by the queen of spades only with queenBreaksHearts', () => {
    expect(refusal(afterDiscard('QS'), 'AH')).toBe('hearts-not-broken');
    expect(refusal(afterDiscard('QS', { queenBreaksHearts: true }), 'AH')).toBeNull();
  });
});

describe('the match', () => {
  const winners = (scores, rules) => winnersAfter(heartsGame, heartsRules(rules), scores);

  it('ends when someone reaches 100, and the lowest total wins', () => {
    expect(winners([[99, 20, 10, 30]])).toBeNull();
    expect(winners([[100, 20, 10, 30]])).toEqual([2]);
    expect(winners([[13, 5, 8, 0]], { target: 13 })).toEqual([3]);
  });

  it('is shared by equal lowest totals, unless the tie is played off', () => {
    const tied = [[100, 10, 10, 30]];
    expect(winners(tied)).toEqual([1, 2]);
    expect(winners(tied, { tie: 'play-on' })).toBeNull();
    expect(winners([...tied, [0, 1, 0, 25]], { tie: 'play-on' })).toEqual([2]);
  });

  it('ends when a tie is broken, though the totals have sunk below the target', () => {
    const scores = [
      [100, 10, 10, 30],
      [-10, 1, 0, 25],
    ];
    expect(winners(scores, { tie: 'play-on', jackOfDiamonds: true })).toEqual([2]);
  });
});
