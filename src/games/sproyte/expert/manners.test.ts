import { expect, it } from 'vitest';
import { cards } from '../../../cards/card.ts';
import { dealRequest } from '../../../engine/match.ts';
import { playInTurn } from '../../../engine/testing/playing.ts';
import { decode } from '../../../search/codes.ts';
import { encodeAll } from '../../../search/known.ts';
import { sproyteGame } from '../rules/game.ts';
import { exchanging, sproyteDeal } from '../rules/testing/hands.ts';
import { sproyteExpert } from './expert.ts';

const FILLING = '2D 3D 4D 5D 6D 2H 3H 4H 5H 6H';

/** Those of the two cards that the expert searches. */
function soundAfter(cut, plays, two) {
  const named = [...plays.split(' '), `${two} ${FILLING}`, ''].slice(0, 3);
  const dealt = exchanging(sproyteDeal({ cut, named }), 0, 0, 0);
  const deal = playInTurn(sproyteGame, dealt, cards(plays));
  const request = dealRequest(sproyteGame, deal, sproyteGame.toAct(deal)[0]);
  const ranking = sproyteExpert.ranking(request);
  const { position } = sproyteExpert.evidenceOf(request).playout;
  const sound = sproyteExpert.soundCards(request, position, encodeAll(cards(two), ranking));
  return sound.map((code) => decode(code, ranking));
}

it.each([
  ['wins cheaply as the last', 'KS', 'TC 5C', 'JC AC', 'JC'],
  ['follows low when it cannot win', 'KS', 'AC 5C', '2C 9C', '2C'],
  ['ruffs low as the last', '7S', 'AC 5C', '2S 9S', '2S'],
  ['ducks high in nullo', '2S', 'AC 5C', '2C 9C', '9C'],
  ['wins high in nullo when it must win', '2S', '3C 2C', '5C KC', 'KC'],
  ['may win high or low with a seat yet to play', 'KS', 'TC', 'JC AC', 'JC AC'],
  ['may win or duck', 'KS', 'TC 5C', '2C AC', '2C AC'],
])('the expert %s', (_name, cut, plays, two, sound) => {
  expect(soundAfter(cut, plays, two)).toEqual(cards(sound));
});
