// Playouts overrule the net only on evidence: the more it doubts a move, the more is needed.
import { at } from '../../cards/at.ts';
import { type Budget, LAYOUTS_PER_CLOCK_READING, type Trial } from '../race.ts';

/** Standard errors that a move must lead by, for each unit of log odds that the net gives against it. */
const HURDLE_PER_DOUBT = 0.3;
const MOST_DOUBT = 7;
const MIN_LAYOUTS = 32;
const MOST_LAYOUTS = 1024;
/** A move this many standard errors behind the leader is dropped. */
const CLEAR_LOSS = 2.5;

export interface Candidate<Move> {
  readonly move: Move;
  /** The log odds against it, beside the net's favourite. */
  readonly doubt: number;
}

interface Runner<Move> extends Candidate<Move> {
  /** One for each layout so far. */
  readonly results: number[];
}

interface Gap {
  readonly mean: number;
  readonly error: number;
}

function gapBetween<Move>(runner: Runner<Move>, other: Runner<Move>): Gap {
  const count = runner.results.length;
  let sum = 0;
  let squares = 0;
  for (let layout = 0; layout < count; layout++) {
    const gap = (runner.results[layout] as number) - (other.results[layout] as number);
    sum += gap;
    squares += gap * gap;
  }
  return {
    mean: sum / count,
    error: Math.sqrt(Math.max(0, squares - (sum * sum) / count)) / count,
  };
}

/** Best first. The first of `runners` is the net's favourite among them, and wins ties. */
function ranked<Move>(runners: readonly Runner<Move>[]): { runner: Runner<Move>; merit: number }[] {
  const favourite = at(runners, 0);
  const merits = runners.map((runner) => {
    const { mean, error } = gapBetween(runner, favourite);
    const doubt = Math.min(runner.doubt, MOST_DOUBT) - Math.min(favourite.doubt, MOST_DOUBT);
    return { runner, merit: mean - HURDLE_PER_DOUBT * doubt * error };
  });
  return merits.sort((a, b) => b.merit - a.merit);
}

function survivors<Move>(runners: readonly Runner<Move>[]): Runner<Move>[] {
  const merits = ranked(runners);
  const leader = at(merits, 0);
  const inReach = merits.filter(({ runner, merit }) => {
    const { error } = gapBetween(runner, leader.runner);
    return runner === leader.runner || leader.merit - merit < CLEAR_LOSS * error;
  });
  return runners.filter((runner) => inReach.some((each) => each.runner === runner));
}

/** Tries the candidates, least doubted first, on the same layouts until one is left. */
export function winnerOf<Move>(trial: Trial<Candidate<Move>>, budget: Budget): Move {
  let runners = trial.moves.map((each): Runner<Move> => ({ ...each, results: [] }));
  let layouts = 0;
  for (let spent = 0; runners.length > 1 && spent < budget.playouts; spent += runners.length) {
    if (layouts % LAYOUTS_PER_CLOCK_READING === 0) {
      if (layouts >= MOST_LAYOUTS || budget.outOfTime?.()) break;
      if (layouts >= MIN_LAYOUTS) runners = survivors(runners);
    }
    trial.nextLayout();
    for (const runner of runners) runner.results.push(trial.resultOf(runner));
    layouts++;
  }
  return layouts < MIN_LAYOUTS ? at(runners, 0).move : at(ranked(runners), 0).runner.move;
}
