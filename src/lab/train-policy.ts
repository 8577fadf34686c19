import { seededRandom } from '../cards/random.ts';
import type { MakeKernel } from '../net/kernel.ts';
import type { Net } from '../net/net.ts';
import { Dice } from '../search/dice.ts';
import { Policy } from '../search/expert/policy.ts';
import { loadCheckpoint, saveCheckpoint } from './checkpoint.ts';
import { describeAllHands, describeSeat } from './critic.ts';
import { marginOverMedium } from './exam.ts';
import { Learner, type LearningKernel, rowsOf } from './learner.ts';
import { SelfPlay } from './self-play.ts';
import type { Subject } from './subjects.ts';

const DEALS_A_STEP = 50;
const DEALS_A_ROUND = 100_000;
const EXAM_SHUFFLES = 3000;
const FIRST_RATE = 0.0012;
const FIRST_CURIOSITY = 0.015;
const LAST_CURIOSITY = 0.003;

export interface Training {
  readonly subject: Subject;
  readonly makeKernel: MakeKernel<LearningKernel>;
  readonly deals: number;
  readonly checkpoint: string;
  report(dealsDone: number, standing: string): void;
}

function newLearners({ subject, makeKernel }: Training): [actor: Learner, critic: Learner] {
  const random = seededRandom('weights');
  const { course } = subject.deal(random, 0);
  const actor = {
    stateRows: rowsOf((features) => course.describe(features)),
    stateWidth: 128,
    moveRows: rowsOf((features) => course.describeMove(features, 0)),
    moveWidth: 64,
  };
  const critic = {
    stateRows: rowsOf((features) => describeAllHands(features, course)),
    stateWidth: 64,
    moveRows: rowsOf((features) => describeSeat(features, course, 0)),
    moveWidth: 32,
  };
  return [new Learner(actor, makeKernel, random), new Learner(critic, makeKernel, random)];
}

/** Learns to play from nothing but the rules. The rate and the curiosity fall as it goes. */
export function trainPolicy(training: Training): Net {
  const { subject, deals, checkpoint } = training;
  const learners = newLearners(training);
  const [actor, critic] = learners;
  let done = loadCheckpoint(checkpoint, learners);
  if (done > 0) training.report(Math.min(done, deals), `Going on from ${checkpoint}`);
  while (done < deals) {
    const selfPlay = new SelfPlay(subject, actor, critic, new Dice(seededRandom('round', done)));
    for (const end = Math.min(deals, done + DEALS_A_ROUND); done < end; done += DEALS_A_STEP) {
      const left = 1 - done / deals;
      const curiosity = LAST_CURIOSITY + left * (FIRST_CURIOSITY - LAST_CURIOSITY);
      for (let deal = 0; deal < DEALS_A_STEP; deal++) selfPlay.learnFromDeal(curiosity);
      for (const learner of learners) learner.step(left * FIRST_RATE);
    }
    saveCheckpoint(checkpoint, done, learners);
    const margin = marginOverMedium(subject, new Policy(actor.net), EXAM_SHUFFLES);
    training.report(done, `${margin.toFixed(2)} points better than medium`);
  }
  return actor.net;
}
