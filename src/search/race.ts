import { at } from '../cards/at.ts';
import type { Patience } from '../engine/bot.ts';

export interface Budget extends Patience {
  readonly playouts: number;
}

/** A decision to be searched. */
export interface Trial<Move> {
  /** The favourite first: it wins ties, and stands if there is no time to search. */
  readonly moves: readonly Move[];
  nextLayout(): void;
  /** Plays the present layout out after the move. More is better. */
  resultOf(move: Move): number;
}

interface Runner<Move> {
  readonly move: Move;
  /** One for each layout so far. */
  readonly results: number[];
  total: number;
}

const ROUNDS = 12;
/** Fewer layouts than this say less than a rule of thumb does. */
const MIN_LAYOUTS = 32;
export const LAYOUTS_PER_CLOCK_READING = 8;
/** A move this many standard errors behind the leader is dropped. */
const CLEAR_LOSS = 3;
/** While there are more moves than this, each round also drops the worse half. */
const CROWD = 8;

function clearlyLoses<Move>(runner: Runner<Move>, leader: Runner<Move>): boolean {
  const count = leader.results.length;
  const meanGap = (leader.total - runner.total) / count;
  let squares = 0;
  for (let layout = 0; layout < count; layout++) {
    const gap = (leader.results[layout] as number) - (runner.results[layout] as number);
    squares += (gap - meanGap) * (gap - meanGap);
  }
  return meanGap >= (CLEAR_LOSS * Math.sqrt(squares)) / count;
}

function ranked<Move>(runners: readonly Runner<Move>[]): Runner<Move>[] {
  return runners.toSorted((a, b) => b.total - a.total);
}

function survivors<Move>(runners: readonly Runner<Move>[]): Runner<Move>[] {
  const front = ranked(runners).slice(0, Math.max(CROWD, Math.ceil(runners.length / 2)));
  const leader = at(front, 0);
  return front.filter((runner) => runner === leader || !clearlyLoses(runner, leader));
}

/** False if time ran out. */
function runRound<Move>(trial: Trial<Move>, runners: Runner<Move>[], budget: Budget): boolean {
  const layouts = Math.max(MIN_LAYOUTS, budget.playouts / ROUNDS / runners.length);
  for (let layout = 0; layout < layouts; layout++) {
    if (layout % LAYOUTS_PER_CLOCK_READING === 0 && budget.outOfTime?.()) return false;
    trial.nextLayout();
    for (const runner of runners) {
      const result = trial.resultOf(runner.move);
      runner.results.push(result);
      runner.total += result;
    }
  }
  return true;
}

/** Tries every move on the same layouts, round by round, and drops clear losers on the way. */
export function bestMove<Move>(trial: Trial<Move>, budget: Budget): Move {
  let runners = trial.moves.map((move): Runner<Move> => ({ move, results: [], total: 0 }));
  for (let round = 0; round < ROUNDS && runners.length > 1; round++) {
    if (!runRound(trial, runners, budget)) break;
    runners = survivors(runners);
  }
  const leader = at(ranked(runners), 0);
  return leader.results.length < MIN_LAYOUTS ? at(trial.moves, 0) : leader.move;
}
