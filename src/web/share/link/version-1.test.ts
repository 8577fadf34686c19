// A link names each thing by its place in one of these lists. If one must change, links need a new
// version, and those of version 1 must still be read by the lists as they stand here.
import { expect, it } from 'vitest';
import { BOT_LEVELS, LEVELS } from '../../../engine/bot.ts';
import { listOptions } from '../../../engine/options.ts';
import { PASS_DIRECTIONS } from '../../../games/hearts/rules/pass.ts';
import { GAME_IDS, GAMES } from '../../../games/list.ts';

function rulesOf(game) {
  return listOptions(GAMES[game].options).map(([name, { values = [], min, max }]) =>
    [name, ...values, min, max].join(' ').trim(),
  );
}

it('counts games, levels, passes and rules as version 1 did', () => {
  expect([GAME_IDS, LEVELS, BOT_LEVELS, PASS_DIRECTIONS].map((list) => list.join(' '))).toEqual([
    'hearts sproyte',
    'easy medium hard expert',
    'random easy medium hard expert',
    'left right across none',
  ]);
  expect(GAME_IDS.map(rulesOf)).toEqual([
    [
      'target 1 1000',
      'queenBreaksHearts',
      'pointsOnFirstTrick',
      'jackOfDiamonds',
      'moon add subtract',
      'tie share play-on',
    ],
    ['rounds 1 20', 'minusPoints', 'aceLowInNullo', 'tie share play-on'],
  ]);
});
