// Actor and critic: a move is made likelier by as much as the critic then thought better of the seat.

import { MOST_MOVES } from '../net/frame.ts';
import type { Code } from '../search/codes.ts';
import type { Dice } from '../search/dice.ts';
import type { Subject, TrainingDeal } from '../search/expert/expert.ts';
import type { Playout } from '../search/expert/playout.ts';
import { Policy } from '../search/expert/policy.ts';
import { describeAllHands, describeSeat } from './critic.ts';
import { type Learner, softmax } from './learner.ts';

const HOUSE_RULE_PERCENT = 15;
/** Of the seats, so that the net also meets players unlike itself. */
const BY_THUMB_PERCENT = 6;
/** How far later moves' results count against the critic's word on the next one. */
const TRACE = 0.88;
/** A move that was this certain teaches little, so it is learnt from only once in a while. */
const CERTAIN = 0.98;
const ONCE_IN = 4;
/** A smaller chance is not worth the way back through the net. */
const NEGLIGIBLE = 1e-6;
/** Only differences of scores matter, so without a pull towards zero all could drift away. */
const ANCHOR = 2e-5;
const MOST_SEATS = 4;

/** One decision of a deal, in the slot of the same number in both nets. */
class Step {
  seat = 0;
  /** No moves are counted if the rule of thumb chose. */
  count = 0;
  chosen = 0;
  readonly chances = new Float64Array(MOST_MOVES);
  /** The critic's word on each seat's final lead, in spreads. */
  readonly values = new Float64Array(MOST_SEATS);
}

export function drawFrom(chances: Float64Array, count: number, dice: Dice): number {
  let left = dice.fraction();
  for (let index = 0; index < count - 1; index++) {
    left -= chances[index] as number;
    if (left < 0) return index;
  }
  return count - 1;
}

export class SelfPlay {
  readonly #subject: Subject;
  readonly #actor: Learner;
  readonly #critic: Learner;
  readonly #policy: Policy;
  readonly #dice: Dice;
  readonly #steps: Step[] = [];
  readonly #points: Float64Array;
  readonly #returns = new Float64Array(MOST_SEATS);

  constructor(subject: Subject, actor: Learner, critic: Learner, dice: Dice) {
    this.#subject = subject;
    this.#actor = actor;
    this.#critic = critic;
    this.#policy = new Policy(actor.net);
    this.#dice = dice;
    this.#points = new Float64Array(subject.deal(dice, 0).playout.position.seats);
  }

  /** `curiosity` is the worth of keeping several moves open, in spreads. */
  learnFromDeal(curiosity: number): void {
    const dealt = this.#subject.deal(this.#dice, HOUSE_RULE_PERCENT);
    const decisions = this.#play(dealt);
    const returns = this.#returns;
    this.#leadsInto(returns, dealt.playout);
    for (let slot = decisions - 1; slot >= 0; slot--) {
      const step = this.#steps[slot] as Step;
      if (step.count > 0) this.#teachActor(slot, step, curiosity);
      this.#critic.turnToSlot(slot);
      for (let seat = 0; seat < this.#points.length; seat++) {
        const value = step.values[seat] as number;
        const surprise = (returns[seat] as number) - value;
        this.#critic.setSlope(seat, surprise);
        returns[seat] = value + TRACE * surprise;
      }
      this.#critic.learn();
    }
  }

  /** Gives the number of decisions. */
  #play({ playout, byThumb }: TrainingDeal): number {
    const { moves } = this.#policy;
    const thumbs = Array.from(this.#points, () => this.#dice.below(100) < BY_THUMB_PERCENT);
    let slot = 0;
    while (!playout.isOver()) {
      const count = playout.listMoves(moves);
      if (count === 1) {
        playout.make(moves[0] as Code);
        continue;
      }
      this.#steps[slot] ??= new Step();
      const step = this.#steps[slot] as Step;
      step.seat = playout.position.turn;
      step.count = thumbs[step.seat] ? 0 : count;
      this.#judge(slot, step, playout);
      playout.make(step.count === 0 ? byThumb() : this.#choose(slot, step, playout));
      slot++;
    }
    return slot;
  }

  #choose(slot: number, step: Step, playout: Playout): Code {
    const { count, chances } = step;
    this.#actor.turnToSlot(slot);
    this.#policy.score(playout, count);
    for (let index = 0; index < count; index++) chances[index] = this.#actor.net.scoreOf(index);
    softmax(chances, count);
    step.chosen = drawFrom(chances, count, this.#dice);
    return this.#policy.moves[step.chosen] as Code;
  }

  #judge(slot: number, { values }: Step, playout: Playout): void {
    const { net } = this.#critic;
    const { seats } = playout.position;
    this.#critic.turnToSlot(slot);
    const features = net.begin();
    describeAllHands(features, playout);
    for (let seat = 0; seat < seats; seat++) {
      features.beginMove();
      describeSeat(features, playout, seat);
    }
    net.score();
    this.#leadsInto(values, playout);
    let mean = 0;
    for (let seat = 0; seat < seats; seat++) mean += net.scoreOf(seat) / seats;
    for (let seat = 0; seat < seats; seat++) (values[seat] as number) += net.scoreOf(seat) - mean;
  }

  #teachActor(slot: number, step: Step, curiosity: number): void {
    const { seat, count, chosen, chances, values } = step;
    const weight = (chances[chosen] as number) > CERTAIN ? ONCE_IN : 1;
    if (this.#dice.below(weight) > 0) return;
    // A rare move is paid for being rare, which keeps every move's chance above zero.
    let entropy = 0;
    for (let index = 0; index < count; index++) {
      const chance = chances[index] as number;
      if (chance > 0) entropy -= chance * Math.log(chance);
    }
    const advantage = (this.#returns[seat] as number) - (values[seat] as number);
    this.#actor.turnToSlot(slot);
    let chosenSlope = -weight * ANCHOR * this.#actor.net.scoreOf(chosen);
    for (let index = 0; index < count; index++) {
      const chance = chances[index] as number;
      const counts = index !== chosen && chance > NEGLIGIBLE;
      const loss = counts ? chance * (advantage + curiosity * (Math.log(chance) + entropy)) : 0;
      this.#actor.setSlope(index, -weight * loss);
      chosenSlope += weight * loss;
    }
    this.#actor.setSlope(chosen, chosenSlope);
    this.#actor.learn();
  }

  /** Each seat's lead over the mean of the others, by the points so far. */
  #leadsInto(leads: Float64Array, playout: Playout): void {
    const points = this.#points;
    const seats = points.length;
    playout.scoreInto(points);
    let sum = 0;
    for (let seat = 0; seat < seats; seat++) sum += points[seat] as number;
    const scale = this.#subject.sign / this.#subject.spread / (seats - 1);
    for (let seat = 0; seat < seats; seat++) {
      leads[seat] = scale * (seats * (points[seat] as number) - sum);
    }
  }
}
