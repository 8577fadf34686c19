// The moves worth searching, as the net ranks them.
import { at } from '../../cards/at.ts';
import { type Code, NO_CARD } from '../codes.ts';
import { type Budget, LAYOUTS_PER_CLOCK_READING, type Trial } from '../race.ts';
import { roughExp, roughLog } from './arithmetic.ts';
import type { Playout } from './playout.ts';
import type { Policy } from './policy.ts';

/** Part-made swaps that are followed up at each card. */
const BEAM = 20;
const SWAPS_TRIED = 8;
/** Softens the net's ranking of swaps, whose cards it has learnt to pick in one order only. */
const WARMTH = 1.5;

interface PartialSwap {
  readonly playout: Playout;
  readonly cards: readonly Code[];
  chance: number;
}

function rankedMoves(policy: Policy, playout: Playout): Candidate<Code>[] {
  const count = playout.listMoves(policy.moves);
  policy.score(playout, count);
  const moves = [...policy.moves.subarray(0, count)];
  const scores = moves.map((_, index) => policy.net.scoreOf(index));
  const highest = Math.max(...scores);
  const candidates = moves.map((move, index) => ({ move, doubt: highest - at(scores, index) }));
  return candidates.sort((a, b) => a.doubt - b.doubt);
}

/** Least doubted first. A sure move goes before all that the net likes. */
export function playsToTry(policy: Policy, playout: Playout): Candidate<Code>[] {
  const sure = playout.sureMove();
  const ranked = rankedMoves(policy, playout);
  if (sure === NO_CARD) return ranked;
  const others = ranked.map(({ move }) => ({ move, doubt: Number.POSITIVE_INFINITY }));
  return [{ move: sure, doubt: 0 }, ...others];
}

function nextPicks(policy: Policy, { playout, cards, chance }: PartialSwap): PartialSwap[] {
  const ranked = rankedMoves(policy, playout);
  const odds = ranked.map(({ doubt }) => roughExp(-doubt / WARMTH));
  const allOdds = odds.reduce((sum, each) => sum + each);
  return ranked.map(({ move }, index) => ({
    playout,
    cards: [...cards, move],
    chance: (chance * at(odds, index)) / allOdds,
  }));
}

/** The same cards in another order are the same swap. */
function likeliest(drafts: readonly PartialSwap[], count: number): PartialSwap[] {
  const byCards = new Map<string, PartialSwap>();
  for (const draft of drafts) {
    const key = draft.cards.toSorted().join();
    const same = byCards.get(key);
    if (same) same.chance += draft.chance;
    else byCards.set(key, draft);
  }
  return [...byCards.values()].sort((a, b) => b.chance - a.chance).slice(0, count);
}

/** Each is all the seat's moves in its pass or exchange, least doubted first. */
export function swapsToTry(policy: Policy, start: Playout): Candidate<readonly Code[]>[] {
  const seat = start.position.turn;
  const finished: PartialSwap[] = [];
  for (let open: PartialSwap[] = [{ playout: start, cards: [], chance: 1 }]; open.length > 0; ) {
    const picks = open.flatMap((draft) => nextPicks(policy, draft));
    open = [];
    for (const pick of likeliest(picks, BEAM)) {
      const playout = start.blank();
      playout.copyFrom(pick.playout);
      playout.make(at(pick.cards, -1));
      const goesOn = playout.swapping && playout.position.turn === seat;
      (goesOn ? open : finished).push({ ...pick, playout });
    }
  }
  const best = likeliest(finished, SWAPS_TRIED);
  return best.map(({ cards, chance }) => ({
    move: cards,
    doubt: -WARMTH * roughLog(chance / at(best, 0).chance),
  }));
}

/** Standard errors that a move must lead by, for each unit of doubt. */
const HURDLE_PER_DOUBT = 0.25;
/** Beyond this much, doubt counts by its square root: a search finds moons that the net does not. */
const PLAIN_DOUBT = 7;
const MOST_DOUBT = 24;
const MIN_LAYOUTS = 32;
const MOST_LAYOUTS = 1024;
/** A move this many standard errors behind the leader is dropped. */
const CLEAR_LOSS = 2.3;

export interface Candidate<Move> {
  readonly move: Move;
  /** How far its score is behind that of the net's favourite. */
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

/** The standard errors that a move must lead an undoubted one by. */
export function hurdleOf(doubt: number): number {
  return HURDLE_PER_DOUBT * Math.min(doubt, Math.sqrt(PLAIN_DOUBT * doubt), MOST_DOUBT);
}

/** Best first. The first of `runners` is the net's favourite among them, and wins ties. */
function ranked<Move>(runners: readonly Runner<Move>[]): { runner: Runner<Move>; merit: number }[] {
  const favourite = at(runners, 0);
  const merits = runners.map((runner) => {
    const { mean, error } = gapBetween(runner, favourite);
    return { runner, merit: mean - (hurdleOf(runner.doubt) - hurdleOf(favourite.doubt)) * error };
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
