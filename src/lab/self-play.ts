// At each choice, the net's favourite and a few close rivals are played out on the same deal.
// The gaps between their scores are then drawn towards the gaps between their results.

import { type Code, listCodes } from '../search/codes.ts';
import type { Dice } from '../search/dice.ts';
import type { Subject } from '../search/expert/game.ts';
import type { Playout } from '../search/expert/playout.ts';
import { Policy } from '../search/expert/policy.ts';
import { dealGoal } from '../search/goal.ts';
import type { TrainingTable } from './company.ts';
import type { Learner } from './learner.ts';

/** What one unit of a score stands for, in spreads. */
const SCORE_UNIT = 0.02;
/**
 * A move is tried e times less often for each so many units that it is behind. The reach grows
 * with each trick, as a late trial is quick and exact, and the net errs most there.
 */
const FIRST_REACH = 2;
const REACH_A_TRICK = 1;
/** A pass or an exchange has many more moves, and each takes a whole deal to try. */
const SWAP_TRY_CHANCE = 0.07;
/** However bad it looks, so that no fault of the net's is safe from correction. */
const LEAST_TRY_SHARE = 0.015;
/** How often the deal goes on from a rival move, so that the net learns to play on from those. */
const STRAY_PERCENT = 12;
/** Only differences of scores matter, so without a pull towards zero all could drift away. */
const ANCHOR = 2e-5;

interface Trial {
  readonly move: Code;
  /** By seat, at the end of the deal. */
  readonly points: Float64Array;
}

export class SelfPlay {
  readonly #subject: Subject;
  readonly #learner: Learner;
  readonly #exact: Policy;
  readonly #quick: Policy;
  readonly #dice: Dice;
  /** The same cards in another order are the same pass or exchange, with the same result. */
  readonly #swapResults = new Map<string, Float64Array>();

  /** `quick` is the learner's net in whole numbers, and plays the learners' seats. */
  constructor(subject: Subject, learner: Learner, quick: Policy, dice: Dice) {
    this.#subject = subject;
    this.#learner = learner;
    this.#exact = new Policy(learner.net);
    this.#quick = quick;
    this.#dice = dice;
  }

  learnFromDeal(table: TrainingTable): void {
    const playout = table.start;
    const scratch = playout.blank();
    /** The result if all play their favourites from here. */
    let expected: Float64Array | undefined;
    while (!playout.isOver()) {
      const { turn } = playout.position;
      const moves = table.isLearner(turn) ? this.#movesToTry(playout) : [table.moveIn(playout)];
      let move = moves[0] as Code;
      if (moves.length > 1) {
        const trials = moves.map((each, index) => {
          scratch.copyFrom(playout);
          const known = index === 0 ? expected : undefined;
          return { move: each, points: this.#resultOf(table, scratch, each, known) };
        });
        this.#teach(playout, trials);
        const strays = this.#dice.below(100) < STRAY_PERCENT;
        const taken = trials[strays ? 1 + this.#dice.below(trials.length - 1) : 0] as Trial;
        ({ move, points: expected } = taken);
      }
      table.make(playout, move);
      if (playout.position.turn !== turn || !playout.swapping) this.#swapResults.clear();
    }
  }

  /** The favourite comes first. */
  #movesToTry(playout: Playout): Code[] {
    const { moves, net } = this.#quick;
    const count = playout.listMoves(moves);
    const favourite = this.#quick.bestMove(playout);
    const tried = [favourite];
    if (count === 1 || playout.sureMove() === favourite) return tried;
    const highest = net.scoreOf(moves.indexOf(favourite));
    const most = playout.swapping ? SWAP_TRY_CHANCE : 1;
    const reach = FIRST_REACH + REACH_A_TRICK * playout.position.tricksDone;
    for (let index = 0; index < count; index++) {
      const share = Math.max(Math.exp((net.scoreOf(index) - highest) / reach), LEAST_TRY_SHARE);
      const move = moves[index] as Code;
      if (move !== favourite && this.#dice.fraction() < most * share) tried.push(move);
    }
    return tried;
  }

  #resultOf(
    table: TrainingTable,
    playout: Playout,
    move: Code,
    known?: Float64Array,
  ): Float64Array {
    const { position, swapping } = playout;
    const seat = position.turn;
    if (known && !swapping) return known;
    const given = swapping ? listCodes((suit) => playout.memory.givenUp(seat, suit)) : [];
    table.make(playout, move);
    if (!swapping) return table.playOut(playout);

    given.push(move);
    while (playout.swapping && position.turn === seat) {
      const next = table.moveIn(playout);
      given.push(next);
      table.make(playout, next);
    }
    const cards = given.sort().join();
    const points = known ?? this.#swapResults.get(cards) ?? table.playOut(playout);
    this.#swapResults.set(cards, points);
    return points;
  }

  #teach(playout: Playout, trials: readonly Trial[]): void {
    const { net, moves } = this.#exact;
    const { sign, spread } = this.#subject;
    const goal = dealGoal(playout.position.turn, sign);
    for (const [index, { move }] of trials.entries()) moves[index] = move;
    this.#exact.score(playout, trials.length);
    const surprises = trials.map(
      ({ points }, index) => goal(points) / spread - SCORE_UNIT * net.scoreOf(index),
    );
    const mean = surprises.reduce((sum, surprise) => sum + surprise) / trials.length;
    for (const [index, surprise] of surprises.entries()) {
      this.#learner.setSlope(index, surprise - mean - ANCHOR * net.scoreOf(index));
    }
    this.#learner.learn();
  }
}
