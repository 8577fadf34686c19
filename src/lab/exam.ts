import { seededRandom } from '../cards/random.ts';
import type { Code } from '../search/codes.ts';
import type { Policy } from '../search/expert/policy.ts';
import type { Subject } from './subjects.ts';

/** The points per seat per deal by which the net alone beats `medium`, each shuffle played twice. */
export function marginOverMedium(subject: Subject, policy: Policy, shuffles: number): number {
  let margin = 0;
  for (let playing = 0; playing < 2 * shuffles; playing++) {
    const { course, byThumb } = subject.deal(seededRandom('exam', playing >> 1), 0);
    const isNet = (seat: number): boolean => (seat + playing) % 2 === 0;
    while (!course.isOver()) {
      if (isNet(course.position.turn)) course.make(policy.bestMove(course));
      else course.make(course.listMoves(policy.moves) > 1 ? byThumb() : (policy.moves[0] as Code));
    }
    const points = new Float64Array(course.position.seats);
    course.scoreInto(points);
    for (const [seat, each] of points.entries()) {
      margin += ((isNet(seat) ? 1 : -1) * subject.sign * each) / points.length;
    }
  }
  return margin / shuffles;
}
