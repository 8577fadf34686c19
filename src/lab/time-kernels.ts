import { seededRandom } from '../cards/random.ts';
import { expertGameOf, weightsOf } from '../games/bots/bundled.ts';
import type { GameId } from '../games/list.ts';
import { type MakeKernel, plainKernel, simdKernel } from '../net/kernel.ts';
import { unpack } from '../net/weights.ts';
import { Policy } from '../search/expert/policy.ts';
import { withError } from './compare.ts';

const ROUNDS = 8;
const DEALS = 1000;

/** Returns a function that gives the microseconds for a whole deal, features included. */
function timerFor(game: GameId, makeKernel: MakeKernel): (round: number) => number {
  const policy = new Policy(unpack(weightsOf(game).policy, makeKernel));
  return (round) => {
    const random = seededRandom('kernels', round);
    const deals = Array.from({ length: DEALS }, () => expertGameOf(game).deal(random, 0));
    const before = process.cpuUsage();
    for (const { playout } of deals) policy.playOut(playout);
    return process.cpuUsage(before).user / DEALS;
  };
}

/** The two take turns on the same deals. The first round warms the compiler up. */
export function timeKernels(game: GameId): string {
  const [timeSimd, timePlain] = [timerFor(game, simdKernel), timerFor(game, plainKernel)];
  const rounds = Array.from({ length: ROUNDS + 1 }, (_, round) => ({
    simd: timeSimd(round),
    plain: timePlain(round),
  })).slice(1);
  const simd = rounds.map((round) => round.simd);
  const plain = rounds.map((round) => round.plain);
  return `${game}, µs a deal. SIMD: ${withError(simd, 0)}. TypeScript: ${withError(plain, 0)}.`;
}
