import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { seededRandom } from '../cards/random.ts';
import type { MakeKernel } from '../net/kernel.ts';
import type { Net } from '../net/net.ts';
import type { Code } from '../search/codes.ts';
import { Dice } from '../search/dice.ts';
import type { Subject } from '../search/expert/expert.ts';
import { Policy } from '../search/expert/policy.ts';
import { describeAllHands, describeSeat } from './critic.ts';
import { Learner, type LearningKernel, rowsOf } from './learner.ts';
import { SelfPlay } from './self-play.ts';

const VERSION = 1;

interface Saved {
  readonly version: number;
  readonly deals: number;
  readonly weights: readonly Float32Array[];
}

function saveCheckpoint(path: string, deals: number, learners: readonly Learner[]): void {
  const weights = learners.map(({ net }) => net.weights.slice());
  const saved: Saved = { version: VERSION, deals, weights };
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.partial`, serialize(saved));
  renameSync(`${path}.partial`, path);
}

function unusable(path: string, cause: string): Error {
  return new Error(`${path} ${cause}. Delete it to start over.`);
}

function readSaved(path: string): Saved {
  const bytes = readFileSync(path);
  try {
    return deserialize(bytes);
  } catch {
    throw unusable(path, 'is damaged');
  }
}

/** Gives the number of deals already learnt from: 0 if there is no checkpoint. */
function loadCheckpoint(path: string, learners: readonly Learner[]): number {
  if (!existsSync(path)) return 0;
  const { version, deals, weights } = readSaved(path);
  if (version > VERSION) throw unusable(path, 'is from a later version of Stikk');
  for (const [index, { net }] of learners.entries()) {
    const saved = weights[index];
    if (saved?.length !== net.weights.length) {
      throw unusable(path, 'is of a net with other features');
    }
    net.weights.set(saved);
  }
  return deals;
}

/** The points per seat per deal by which the net alone beats `medium`, each shuffle played twice. */
export function marginOverMedium(subject: Subject, policy: Policy, shuffles: number): number {
  let margin = 0;
  for (let playing = 0; playing < 2 * shuffles; playing++) {
    const { playout, byThumb } = subject.deal(seededRandom('exam', playing >> 1), 0);
    const isNet = (seat: number): boolean => (seat + playing) % 2 === 0;
    while (!playout.isOver()) {
      if (isNet(playout.position.turn)) playout.make(policy.bestMove(playout));
      else
        playout.make(playout.listMoves(policy.moves) > 1 ? byThumb() : (policy.moves[0] as Code));
    }
    const points = new Float64Array(playout.position.seats);
    playout.scoreInto(points);
    for (const [seat, each] of points.entries()) {
      margin += ((isNet(seat) ? 1 : -1) * subject.sign * each) / points.length;
    }
  }
  return margin / shuffles;
}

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
  const { playout } = subject.deal(random, 0);
  const actor = {
    stateRows: rowsOf((features) => playout.describe(features)),
    stateWidth: 128,
    moveRows: rowsOf((features) => playout.describeMove(features, 0)),
    moveWidth: 64,
  };
  const critic = {
    stateRows: rowsOf((features) => describeAllHands(features, playout)),
    stateWidth: 64,
    moveRows: rowsOf((features) => describeSeat(features, playout, 0)),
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
