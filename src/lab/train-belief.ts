// Teaches a net where the hidden cards lie, from deals among players of several kinds.

import { pick, seededRandom } from '../cards/random.ts';
import { sum } from '../cards/sum.ts';
import { allSeats, seatAfter } from '../engine/seats.ts';
import type { MakeKernel } from '../net/kernel.ts';
import type { ExactNet } from '../net/weights.ts';
import { type Code, listCodes, rankIn } from '../search/codes.ts';
import { Dice } from '../search/dice.ts';
import {
  answer,
  describeCard,
  describeHolder,
  type Evidence,
  type Question,
  questionsOf,
} from '../search/expert/belief.ts';
import type { Subject } from '../search/expert/game.ts';
import type { Playout } from '../search/expert/playout.ts';
import type { Policy } from '../search/expert/policy.ts';
import { Trail } from '../search/expert/trail.ts';
import { distinctPlays } from '../search/known.ts';
import { Layouts } from '../search/layouts.ts';
import { type Holders, Odds } from '../search/odds.ts';
import { ASIDE, type Position } from '../search/position.ts';
import { has, size } from '../search/ranks.ts';
import { type Company, TrainingTable } from './company.ts';
import { Learner, type LearningKernel, rowsOf } from './learner.ts';

const DEALS_A_STEP = 50;
const DEALS_A_REPORT = 20_000;
const FIRST_RATE = 0.004;
const TEMPERAMENT = { thrift: 0.0002, leastSquare: 0.1 };
const COMPANY: Company = {
  styles: { learner: 15, careful: 43, careless: 12, medium: 18, slipping: 12 },
  houseRules: 10,
  attacked: 10,
  prize: 0,
  forgetful: 0,
};
/** The plays of a deal tell much the same, so only one in so many is learnt from. */
const ONE_PLAY_IN = 10;
/** So many layouts stand for all that the net finds likely. */
const DRAWS = 6;
/** Many sets of scores give the same layouts. This picks the one nearest to zero. */
const ANCHOR = 0.002;

export interface BeliefTraining {
  readonly subject: Subject;
  readonly policy: Policy;
  readonly makeKernel: MakeKernel<LearningKernel>;
  readonly deals: number;
  report(dealsDone: number, standing: string): void;
}

/** With three seats, the third holder is the cards out of play. */
function holdersOf(position: Position): Holders {
  const [first, second, third] = [1, 2, 3].map((steps) => {
    const seat = steps < position.seats ? seatAfter(position.turn, steps, position.seats) : ASIDE;
    return { seat, room: position.handOf(seat).length };
  });
  return [first, second, third] as Holders;
}

/** Many people play any of the cards that touch, and not always the lowest. */
function anyAlike(position: Position, lowest: Code, dice: Dice): Code {
  const higher = position.handOf(position.turn).filter((card) => card > lowest);
  const alike = higher.filter(
    (card) => distinctPlays(position, [lowest, card], lowest).length === 1,
  );
  return pick([lowest, ...alike], dice);
}

/** The position with the others' cards aside. */
function hiddenIn(playout: Playout, holders: Holders): Position {
  const { position } = playout.blank();
  position.copyFrom(playout.position);
  for (const { seat } of holders) {
    for (const card of position.handOf(seat)) position.move(card, seat, ASIDE);
  }
  return position;
}

function certainOdds(playout: Playout): Odds {
  const { position, memory } = playout;
  const odds = new Odds();
  odds.ruleOutVoids(position);
  for (const card of listCodes((suit) => memory.givenUp(position.turn, suit))) {
    odds.pin(card, playout.placeOfGivenUp());
  }
  return odds;
}

/** Adds `amount` for each of the question's cards, and the one length, that the layout bears out. */
function count(counts: Float64Array, question: Question, layout: Position, amount: number): void {
  const { seat, suit, cards, lengths } = question;
  const held = layout.held(seat, suit);
  for (let index = 0; index < cards.length; index++) {
    if (has(held, rankIn(cards[index] as Code))) (counts[index] as number) += amount;
  }
  (counts[cards.length + Math.min(size(held), lengths - 1)] as number) += amount;
}

/**
 * Makes the true layout likelier, and those that the net would draw less so. Gives the share of
 * the hidden cards that its draws put in the right hand.
 */
function learnFromPosition(learner: Learner, evidence: Evidence, dice: Dice): number {
  const { playout, holders } = evidence;
  const odds = certainOdds(playout);
  const questions = questionsOf(evidence);
  for (const [slot, question] of questions.entries()) {
    learner.turnToSlot(slot);
    answer(odds, learner.net, evidence, question);
  }
  const known = hiddenIn(playout, holders);
  const layouts = new Layouts(known, holders, odds);
  const draws = Array.from({ length: DRAWS }, () => {
    const { position } = playout.blank();
    position.copyFrom(known);
    layouts.dealInto(position, dice);
    return position;
  });

  let [right, all] = [0, 0];
  for (const [slot, question] of questions.entries()) {
    const slopes = new Float64Array(question.cards.length + question.lengths);
    const truth = playout.position.held(question.seat, question.suit);
    count(slopes, question, playout.position, 1);
    for (const draw of draws) {
      count(slopes, question, draw, -1 / DRAWS);
      right += size(truth & draw.held(question.seat, question.suit));
      all += size(truth);
    }
    learner.turnToSlot(slot);
    for (const [index, slope] of slopes.entries()) {
      learner.setSlope(index, slope - ANCHOR * learner.net.scoreOf(index));
    }
    learner.learn();
  }
  return all === 0 ? 1 : right / all;
}

function learnFromDeal(learner: Learner, training: BeliefTraining, dice: Dice): number[] {
  const { subject, policy } = training;
  const table = new TrainingTable(subject, COMPANY, { learner: policy, rival: policy }, dice);
  const playout = table.start;
  const { position } = playout;
  const playsAnyAlike = allSeats(position.seats).map(() => dice.below(2) === 0);
  const trail = new Trail();
  const hits: number[] = [];
  while (!playout.isOver()) {
    const { turn, tricksDone, placed } = position;
    let move = table.moveIn(playout);
    if (!playout.swapping) {
      if (playsAnyAlike[turn] && tricksDone + placed > 0) move = anyAlike(position, move, dice);
      if (dice.below(ONE_PLAY_IN) === 0) {
        const evidence = { playout, trail, holders: holdersOf(position) };
        hits.push(learnFromPosition(learner, evidence, dice));
      }
      trail.note(position, move);
    }
    playout.make(move);
  }
  return hits;
}

function newLearner({ subject, makeKernel }: BeliefTraining, dice: Dice): Learner {
  const { playout } = subject.deal(dice, 0);
  const evidence = { playout, trail: new Trail(), holders: holdersOf(playout.position) };
  const question = { ...evidence.holders[0], suit: 0, cards: [], lengths: 0 };
  const shape = {
    stateRows: rowsOf((features) => describeHolder(features, evidence, question)),
    stateWidth: 64,
    moveRows: rowsOf((features) => describeCard(features, evidence, question, 0)),
    moveWidth: 32,
  };
  return new Learner(shape, makeKernel, seededRandom('weights'), TEMPERAMENT);
}

export function trainBelief(training: BeliefTraining): ExactNet {
  const { deals } = training;
  const dice = new Dice(seededRandom('belief'));
  const learner = newLearner(training, dice);
  let hits: number[] = [];
  for (let done = 1; done <= deals; done++) {
    hits.push(...learnFromDeal(learner, training, dice));
    if (done % DEALS_A_STEP === 0) learner.step(FIRST_RATE * (1 - done / deals));
    if (done % DEALS_A_REPORT !== 0 && done < deals) continue;
    const percent = (100 * sum(hits)) / hits.length;
    training.report(done, `${percent.toFixed(1)} % of the cards guessed right`);
    hits = [];
  }
  return learner;
}
