// In the last tricks, drops each card that another matches on every layout and beats on some.

import { at } from '../../cards/at.ts';
import type { Patience } from '../../engine/bot.ts';
import type { Seat } from '../../engine/seats.ts';
import { MOST_MOVES } from '../../net/frame.ts';
import type { Code } from '../codes.ts';
import type { Dice } from '../dice.ts';
import type { Goal } from '../goal.ts';
import type { Layouts } from '../layouts.ts';
import type { Playout } from './playout.ts';

interface Ply {
  readonly playout: Playout;
  readonly moves: Int32Array;
  /** The deal's points after the best play from here. */
  readonly points: Float64Array;
}

/** Every seat plays for its own goal, and of two equal moves takes the worse for `seat`. */
class Solver {
  /** How much work it has done. */
  nodes = 0;
  readonly #plies: Ply[];
  readonly #goals: readonly Goal[];
  readonly #ownGoal: Goal;

  constructor(known: Playout, seat: Seat, goals: readonly Goal[]) {
    const { seats, tricks, tricksDone } = known.position;
    this.#goals = goals;
    this.#ownGoal = goals[seat] as Goal;
    this.#plies = Array.from({ length: seats * (tricks - tricksDone) + 1 }, () => ({
      playout: known.blank(),
      moves: new Int32Array(MOST_MOVES),
      points: new Float64Array(seats),
    }));
  }

  valueOf(layout: Playout, move: Code): number {
    return this.#ownGoal(this.#pointsAfter(layout, move, 0));
  }

  #pointsAfter(before: Playout, move: Code, depth: number): Float64Array {
    const { playout, moves, points } = this.#plies[depth] as Ply;
    this.nodes++;
    playout.copyFrom(before);
    playout.make(move);
    let count = 0;
    while (!playout.isOver()) {
      count = playout.listMoves(moves);
      if (count > 1) break;
      playout.make(moves[0] as Code);
    }
    if (count <= 1) {
      playout.scoreInto(points);
      return points;
    }

    const goal = this.#goals[playout.position.turn] as Goal;
    let best = Number.NEGATIVE_INFINITY;
    for (let index = 0; index < count; index++) {
      const reached = this.#pointsAfter(playout, moves[index] as Code, depth + 1);
      const value = goal(reached);
      if (value > best || (value === best && this.#ownGoal(reached) < this.#ownGoal(points))) {
        best = value;
        points.set(reached);
      }
    }
    return points;
  }
}

const MOST_TRICKS = 4;
/** By the tricks that are left: up to so many layouts are all tried. More than that are sampled. */
const ALL_UP_TO: readonly number[] = [0, 0, 40_000, 2000, 0];
const SAMPLE = 600;
/** Hands full of voids make for large trees. A sample cut shorter than `LEAST_SAMPLE` says nothing. */
const MOST_NODES = 100_000;
const LEAST_SAMPLE = 60;
const SOLVED_PER_CLOCK_READING = 64;

export interface Endgame extends Patience {
  readonly known: Playout;
  /** By what is certain alone, so that every possible layout is as likely as any other. */
  readonly layouts: Layouts;
  /** By seat. */
  readonly goals: readonly Goal[];
  readonly dice: Dice;
}

export function isEndgame({ position }: Playout): boolean {
  return position.tricks - position.tricksDone <= MOST_TRICKS;
}

function* sample({ known, layouts, dice }: Endgame, layout: Playout): Generator<void> {
  for (let count = 0; count < SAMPLE; count++) {
    layout.copyFrom(known);
    layouts.dealInto(layout.position, dice);
    yield;
  }
}

/** The cards that are left, in their order. */
export function notOutdone(endgame: Endgame, cards: readonly Code[]): readonly Code[] {
  const { known, layouts, goals } = endgame;
  const { tricks, tricksDone, turn } = known.position;
  const solver = new Solver(known, turn, goals);
  const layout = known.blank();
  layout.copyFrom(known);
  const triesAll = layouts.weight() <= at(ALL_UP_TO, tricks - tricksDone);
  /** For each card, a bit for each other card that it has beaten on some layout. */
  const beaten = cards.map(() => 0);
  const allCards = (1 << cards.length) - 1;

  let tried = 0;
  for (const _ of triesAll ? layouts.each(layout.position) : sample(endgame, layout)) {
    const values = cards.map((card) => solver.valueOf(layout, card));
    for (const [index, value] of values.entries()) {
      const beats = values.reduce((bits, other, bit) => bits | (Number(value > other) << bit), 0);
      beaten[index] = at(beaten, index) | beats;
    }
    if (beaten.every((bits, index) => (bits | (1 << index)) === allCards)) return cards;
    if (++tried % SOLVED_PER_CLOCK_READING === 0 && endgame.outOfTime?.()) return cards;
    if (triesAll || solver.nodes < MOST_NODES) continue;
    if (tried < LEAST_SAMPLE) return cards;
    break;
  }
  const hasBeaten = (one: number, other: number): boolean => ((at(beaten, one) >> other) & 1) === 1;
  const isOutdone = (index: number): boolean =>
    cards.some((_, other) => hasBeaten(other, index) && !hasBeaten(index, other));
  return cards.filter((_, index) => !isOutdone(index));
}
