import { seededRandom } from '../cards/random.ts';
import type { MakeKernel } from '../net/kernel.ts';
import { Net } from '../net/net.ts';
import { type ExactNet, roundInto } from '../net/weights.ts';
import { Dice } from '../search/dice.ts';
import type { Subject } from '../search/expert/game.ts';
import { Policy } from '../search/expert/policy.ts';
import { type Company, TrainingTable } from './company.ts';
import { Learner, type LearningKernel, rowsOf } from './learner.ts';
import { SelfPlay } from './self-play.ts';

const DEALS_A_STEP = 200;
const FIRST_RATE = 0.0018;
const TEMPERAMENT = { thrift: 0.0001, leastSquare: 1 };

export interface Lessons {
  readonly subject: Subject;
  readonly makeKernel: MakeKernel<LearningKernel>;
  readonly deals: number;
  /** Without it, the weights begin at random. */
  readonly start?: ExactNet;
}

/** A playing net that learns. Its rate falls to nothing as the deals run out. */
export class Pupil {
  readonly learner: Learner;
  /** The learner in whole numbers, which is twice as fast. */
  readonly quick: Policy;
  readonly #lessons: Lessons;

  constructor(lessons: Lessons) {
    const { subject, makeKernel, start } = lessons;
    const random = seededRandom('weights');
    const { playout } = subject.deal(random, 0);
    const shape = {
      stateRows: rowsOf((features) => playout.describe(features)),
      stateWidth: 128,
      moveRows: rowsOf((features) => playout.describeMove(features, 0)),
      moveWidth: 64,
    };
    this.#lessons = lessons;
    this.learner = new Learner(shape, makeKernel, random, TEMPERAMENT);
    this.quick = new Policy(new Net(shape));
    if (!start) return;
    if (JSON.stringify(start.shape) !== JSON.stringify(shape)) {
      throw new Error(
        'The shipped net has other features or layers, so training must start afresh',
      );
    }
    this.learner.weights.set(start.weights);
  }

  /** Learns from the deals between two counts. */
  practise(from: number, to: number, company: Company, rival: Policy): void {
    const { learner, quick } = this;
    const { subject, deals } = this.#lessons;
    const dice = new Dice(seededRandom('round', from));
    const selfPlay = new SelfPlay(subject, learner, quick, dice);
    for (let done = from; done < to; done += DEALS_A_STEP) {
      roundInto(quick.net, learner);
      for (let deal = done; deal < Math.min(to, done + DEALS_A_STEP); deal++) {
        selfPlay.learnFromDeal(
          new TrainingTable(subject, company, { learner: quick, rival }, dice),
        );
      }
      learner.step((1 - done / deals) * FIRST_RATE);
    }
  }
}
