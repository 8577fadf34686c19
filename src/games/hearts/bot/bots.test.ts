import { describe, expect, it } from 'vitest';
import { cards } from '../../../cards/card.ts';
import { seededRandom } from '../../../cards/random.ts';
import { LEVELS } from '../../../engine/bot.ts';
import { dealRequest } from '../../../engine/match.ts';
import { playInTurn } from '../../../engine/testing/playing.ts';
import { shortOfTime } from '../../../search/testing/patience.ts';
import { chooseMove } from '../../bots/bundled.ts';
import { heartsGame } from '../rules/game.ts';
import { heartsDeal } from '../rules/testing/hands.ts';

const LAYOUTS = 200;

function cardAfter(level, deal, plays, extras = {}, patience = shortOfTime(LAYOUTS)) {
  const now = playInTurn(heartsGame, deal, cards(plays));
  const request = { ...dealRequest(heartsGame, now, heartsGame.toAct(now)[0]), ...extras };
  return chooseMove(level, request, seededRandom('case'), patience).card;
}

const ALL_TOPS = [
  'AC KC QC JC AS KS QS AD KD QD AH KH 9H',
  '2C 3C 4C 2S 3S 4S 5S 2D 3D 4D 3H 4H 5H',
  '5C 6C 7C 6S 7S 8S 5D 6D 7D 8D 6H 7H 8H',
  '8C 9C TC 9S TS JS 9D TD JD 2H TH JH QH',
];
const ELEVEN_TRICKS_TO_ONE_SEAT = `2C 5C 8C AC  KC 3C 6C 9C  QC 4C 7C TC  AS 2S 6S 9S
  KS 3S 7S TS  QS 4S 8S JS  AD 2D 5D 9D  KD 3D 6D TD  JC 3H 7D JD  AH 4H 6H QH  KH 5H 7H JH`;

describe.each(LEVELS)('%s', (level) => {
  it.each([false, true])('goes under the queen (jack of diamonds: %s)', (jackOfDiamonds) => {
    const hands = ['AC 5S', '2C KS', '3C QS', '4C 5C 7C AS 4S 2D 5D 7D 9D 2H 4H 6H 8H'];
    const deal = heartsDeal(hands, { jackOfDiamonds });
    expect(cardAfter(level, deal, '2C 3C 4C AC  5S KS QS')).toBe('4S');
  });

  it('does not take the queen for the sake of the jack', () => {
    const hands = [
      'AC JD',
      '2C 4D',
      '3C QS 2S 3S 4S 5S 6S 7S 3H 5H 7H 9H TH',
      '4C 5C 7C 8S 9S AD 2D 3D 5D 2H 4H 6H 8H',
    ];
    const deal = heartsDeal(hands, { jackOfDiamonds: true });
    expect(cardAfter(level, deal, '2C 3C 4C AC  JD 4D QS')).not.toBe('AD');
  });

  it('does not put the queen on a trick that it wins', () => {
    const hands = ['AC 2S', '2C 3S', '3C 4S', '4C 5C 7C QS KS 2D 5D 7D 9D 2H 4H 6H 8H'];
    expect(cardAfter(level, heartsDeal(hands), '2C 3C 4C AC  2S 3S 4S')).toBe('KS');
  });

  it('gives up the lead when it holds a card that loses it', () => {
    const hands = ['AC KC QC JC TC 9C 8C 7C 6C 5C 2D 2H 2S', '2C', '3C', '4C'];
    expect(['2D', '2S']).toContain(cardAfter(level, heartsDeal(hands), '2C 3C 4C AC'));
  });
});

describe.each(['medium', 'hard', 'expert'])('%s', (level) => {
  it('takes a heart trick to stop the moon', () => {
    const plays = `${ELEVEN_TRICKS_TO_ONE_SEAT} 9H 4D 8H`;
    expect(cardAfter(level, heartsDeal(ALL_TOPS), plays)).toBe('TH');
  });

  it('passes a bare queen of spades', () => {
    const hand = 'QS 2C 4C 6C 9C 3D 5D 8D TD 2H 4H 7H 9H';
    const request = dealRequest(heartsGame, heartsDeal([hand, '', '', ''], { pass: 'left' }), 0);
    expect(chooseMove(level, request, seededRandom('pass'), shortOfTime(LAYOUTS)).cards).toContain(
      'QS',
    );
  });
});

describe.each(['hard', 'expert'])('%s', (level) => {
  it('shoots the moon when it is clearly on', () => {
    let deal = heartsDeal(['AC KC QC AS KS QS AD KD AH KH QH JH TH', '2C', '3C', '4C']);
    while (heartsGame.toAct(deal).length > 0) {
      const card = cardAfter(heartsGame.toAct(deal)[0] === 0 ? level : 'medium', deal, '');
      deal = playInTurn(heartsGame, deal, [card]);
    }
    expect(heartsGame.outcome(deal).moon).toBe(0);
  });

  it('does not end the match while it is losing', () => {
    const hands = ['AC AD', '2C 2D', '3C 3D', '4C 5C 6C 7C QS 2S 3S 4S 5S 2H 3H 4H 5H'];
    const plays = '2C 3C 4C AC  AD 2D 3D';
    expect(cardAfter(level, heartsDeal(hands), plays, { totals: [87, 50, 70, 70] })).not.toBe('QS');
    expect(cardAfter(level, heartsDeal(hands), plays, { totals: [87, 70, 70, 40] })).toBe('QS');
  });

  it('still stops the moon with no time to search', () => {
    const plays = `${ELEVEN_TRICKS_TO_ONE_SEAT} 9H 4D 8H`;
    expect(cardAfter(level, heartsDeal(ALL_TOPS), plays, {}, { outOfTime: () => true })).toBe('TH');
  });
});
