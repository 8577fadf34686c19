import { seededRandom } from '../cards/random.ts';
import type { Subject } from '../search/expert/game.ts';
import type { Policy } from '../search/expert/policy.ts';

/** The points per seat per deal by which the net alone beats `medium`, each shuffle played twice. */
export function marginOverMedium(subject: Subject, policy: Policy, shuffles: number): number {
  let margin = 0;
  for (let playing = 0; playing < 2 * shuffles; playing++) {
    const { playout, byThumb } = subject.deal(seededRandom('exam', playing >> 1), 0);
    const isNet = (seat: number): boolean => (seat + playing) % 2 === 0;
    while (!playout.isOver()) {
      const isMediums = !isNet(playout.position.turn) && playout.listMoves(policy.moves) > 1;
      playout.make(isMediums ? byThumb(playout) : policy.bestMove(playout));
    }
    const points = new Float64Array(playout.position.seats);
    playout.scoreInto(points);
    for (const [seat, each] of points.entries()) {
      margin += ((isNet(seat) ? 1 : -1) * subject.sign * each) / points.length;
    }
  }
  return margin / shuffles;
}
