// The last tricks, solved with all hands open.
import type { Seat } from '../../engine/seats.ts';
import { MOST_MOVES } from '../../net/frame.ts';
import type { Code } from '../codes.ts';
import type { Goal } from '../goal.ts';
import type { Course } from './course.ts';

interface Ply {
  readonly course: Course;
  readonly moves: Int32Array;
  /** The deal's points after the best play from here. */
  readonly points: Float64Array;
}

/** Every seat plays for its own goal, and of two equal moves takes the worse for `seat`. */
export class Solver {
  /** How much work it has done. */
  nodes = 0;
  readonly #plies: Ply[];
  readonly #goals: readonly Goal[];
  readonly #ownGoal: Goal;

  constructor(known: Course, seat: Seat, goals: readonly Goal[]) {
    const { seats, tricks, tricksDone } = known.position;
    this.#goals = goals;
    this.#ownGoal = goals[seat] as Goal;
    this.#plies = Array.from({ length: seats * (tricks - tricksDone) + 1 }, () => ({
      course: known.blank(),
      moves: new Int32Array(MOST_MOVES),
      points: new Float64Array(seats),
    }));
  }

  valueOf(layout: Course, move: Code): number {
    return this.#ownGoal(this.#pointsAfter(layout, move, 0));
  }

  #pointsAfter(before: Course, move: Code, depth: number): Float64Array {
    const { course, moves, points } = this.#plies[depth] as Ply;
    this.nodes++;
    course.copyFrom(before);
    course.make(move);
    let count = 0;
    while (!course.isOver()) {
      count = course.listMoves(moves);
      if (count > 1) break;
      course.make(moves[0] as Code);
    }
    if (count <= 1) {
      course.scoreInto(points);
      return points;
    }

    const goal = this.#goals[course.position.turn] as Goal;
    let best = Number.NEGATIVE_INFINITY;
    for (let index = 0; index < count; index++) {
      const reached = this.#pointsAfter(course, moves[index] as Code, depth + 1);
      const value = goal(reached);
      if (value > best || (value === best && this.#ownGoal(reached) < this.#ownGoal(points))) {
        best = value;
        points.set(reached);
      }
    }
    return points;
  }
}
