import { expect, it } from 'vitest';
import { seededRandom } from '../../cards/random.ts';
import { plainKernel, simdKernel } from '../../net/kernel.ts';
import { unpack } from '../../net/weights.ts';
import { Policy } from '../../search/expert/policy.ts';
import { GAME_IDS } from '../list.ts';
import { expertGameOf, weightsOf } from './bundled.ts';

function scoresIn(playout, policy) {
  const count = playout.listMoves(policy.moves);
  policy.score(playout, count);
  return Array.from({ length: count }, (_, move) => policy.net.scoreOf(move));
}

it.each(GAME_IDS)('the shipped net of %s scores alike without WebAssembly', (game) => {
  const [simd, plain] = [simdKernel, plainKernel].map(
    (kernel) => new Policy(unpack(weightsOf(game).policy, kernel)),
  );
  for (let seed = 0; seed < 5; seed++) {
    const { playout } = expertGameOf(game).deal(seededRandom(seed), 50);
    while (!playout.isOver()) {
      expect(scoresIn(playout, plain)).toEqual(scoresIn(playout, simd));
      playout.make(simd.bestMove(playout));
    }
  }
});
