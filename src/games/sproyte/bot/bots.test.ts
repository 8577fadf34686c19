import { describe, expect, it } from 'vitest';
import { cards, without } from '../../../cards/card.ts';
import { seededRandom } from '../../../cards/random.ts';
import { LEVELS } from '../../../engine/bot.ts';
import { dealRequest } from '../../../engine/match.ts';
import { playInTurn } from '../../../engine/testing/playing.ts';
import { shortOfTime } from '../../../search/testing/patience.ts';
import { chooseMove } from '../../bots/bundled.ts';
import { sproyteGame } from '../rules/game.ts';
import { exchanging, sproyteDeal } from '../rules/testing/hands.ts';

function moveOf(level, deal) {
  const request = dealRequest(sproyteGame, deal, sproyteGame.toAct(deal)[0]);
  return chooseMove(level, request, seededRandom('case'), shortOfTime(200));
}

function cardAfter(level, setting, plays) {
  const deal = exchanging(sproyteDeal(setting), 0, 0, 0);
  return moveOf(level, playInTurn(sproyteGame, deal, cards(plays))).card;
}

const MIXED = 'AC 2C 7C AD 3D 8D AH 2H 9H AS 3S 6S';

describe.each(LEVELS)('%s', (level) => {
  it.each([
    ['throws its aces in nullo', { cut: '2S' }, ''],
    [
      'keeps its aces in nullo when they are low',
      { cut: '2S', aceLowInNullo: true },
      'AC AD AH AS',
    ],
    ['keeps its aces in grand', { cut: 'KS' }, 'AC AD AH AS'],
  ])('%s', (_name, setting, kept) => {
    const thrown = moveOf(level, sproyteDeal({ ...setting, named: [MIXED, '', ''] })).cards;
    expect(without(cards('AC AD AH AS'), thrown)).toEqual(cards(kept));
  });

  it('ruffs a trick with a low trump', () => {
    const named = ['AC', '2C', '2S 9S 2D 3D 4D 5D 6D 2H 3H 4H 5H 6H'];
    expect(cardAfter(level, { cut: '7S', named }, 'AC 2C')).toBe('2S');
  });

  it('gives up the lead in nullo when it holds a card that loses it', () => {
    const named = ['AC KC QC JC TC 9C 8C 7C 4C 3C 2C 2D', '', ''];
    expect(cards('2C 3C 4C 2D')).toContain(cardAfter(level, { cut: '2S', named }, ''));
  });
});
