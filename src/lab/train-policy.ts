import { pick, seededRandom } from '../cards/random.ts';
import { type ExactNet, pack, unpack } from '../net/weights.ts';
import { Policy } from '../search/expert/policy.ts';
import { loadCheckpoint, saveCheckpoint } from './checkpoint.ts';
import type { Company } from './company.ts';
import { marginOverMedium } from './exam.ts';
import { type Lessons, Pupil } from './pupil.ts';

const DEALS_A_ROUND = 200_000;
const EXAM_SHUFFLES = 3000;
/** The careful and the careless are earlier selves, from the last so many rounds. */
const LEAGUE_SIZE = 12;
const COMPANY: Company = {
  styles: { learner: 78, careful: 5, careless: 3, medium: 10, slipping: 4 },
  houseRules: 15,
  attacked: 15,
  prize: 26,
  // A search cannot tell the other seats what they passed or discarded, so the net must do without.
  forgetful: 25,
};

export interface Training extends Lessons {
  readonly checkpoint: string;
  report(dealsDone: number, standing: string): void;
}

export function trainPolicy(training: Training): ExactNet {
  const { subject, deals, checkpoint } = training;
  const pupil = new Pupil(training);
  const { learner } = pupil;
  const fromShipped = training.start !== undefined;
  let { deals: done, league } = loadCheckpoint(checkpoint, learner, fromShipped);
  if (done > 0) training.report(Math.min(done, deals), `Going on from ${checkpoint}`);
  while (done < deals) {
    league = [...league, pack(learner)].slice(-LEAGUE_SIZE);
    const rival = new Policy(unpack(pick(league, seededRandom('rival', done))));
    const end = Math.min(deals, done + DEALS_A_ROUND);
    pupil.practise(done, end, COMPANY, rival);
    done = end;
    saveCheckpoint(checkpoint, { deals: done, fromShipped, league }, learner);
    const margin = marginOverMedium(subject, pupil.quick, EXAM_SHUFFLES);
    const way = margin < 0 ? 'worse' : 'better';
    training.report(done, `${Math.abs(margin).toFixed(2)} points ${way} than medium`);
  }
  return learner;
}
