// The moves worth searching, as the net ranks them.
import { at } from '../../cards/at.ts';
import { type Code, NO_CARD } from '../codes.ts';
import { roughExp, roughLog } from './arithmetic.ts';
import type { Candidate } from './contest.ts';
import type { Course } from './course.ts';
import type { Policy } from './policy.ts';

/** Part-made swaps that are followed up at each card. */
const BEAM = 20;
const SWAPS_TRIED = 8;
/** Softens the net's ranking of swaps, whose cards it has learnt to pick in one order only. */
const WARMTH = 1.5;

interface Draft {
  readonly course: Course;
  readonly cards: readonly Code[];
  chance: number;
}

function rankedMoves(policy: Policy, course: Course): Candidate<Code>[] {
  const count = course.listMoves(policy.moves);
  policy.score(course, count);
  const moves = [...policy.moves.subarray(0, count)];
  const scores = moves.map((_, index) => policy.net.scoreOf(index));
  const highest = Math.max(...scores);
  const candidates = moves.map((move, index) => ({ move, doubt: highest - at(scores, index) }));
  return candidates.sort((a, b) => a.doubt - b.doubt);
}

/** Least doubted first. A sure move goes before all that the net likes. */
export function playsToTry(policy: Policy, course: Course): Candidate<Code>[] {
  const sure = course.sureMove();
  const ranked = rankedMoves(policy, course);
  if (sure === NO_CARD) return ranked;
  const others = ranked.map(({ move }) => ({ move, doubt: Number.POSITIVE_INFINITY }));
  return [{ move: sure, doubt: 0 }, ...others];
}

function nextPicks(policy: Policy, { course, cards, chance }: Draft): Draft[] {
  const ranked = rankedMoves(policy, course);
  const odds = ranked.map(({ doubt }) => roughExp(-doubt / WARMTH));
  const allOdds = odds.reduce((sum, each) => sum + each);
  return ranked.map(({ move }, index) => ({
    course,
    cards: [...cards, move],
    chance: (chance * at(odds, index)) / allOdds,
  }));
}

/** The same cards in another order are the same swap. */
function likeliest(drafts: readonly Draft[], count: number): Draft[] {
  const byCards = new Map<string, Draft>();
  for (const draft of drafts) {
    const key = draft.cards.toSorted().join();
    const same = byCards.get(key);
    if (same) same.chance += draft.chance;
    else byCards.set(key, draft);
  }
  return [...byCards.values()].sort((a, b) => b.chance - a.chance).slice(0, count);
}

/** Each is all the seat's moves in its pass or exchange, least doubted first. */
export function swapsToTry(policy: Policy, start: Course): Candidate<readonly Code[]>[] {
  const seat = start.position.turn;
  const finished: Draft[] = [];
  for (let open: Draft[] = [{ course: start, cards: [], chance: 1 }]; open.length > 0; ) {
    const picks = open.flatMap((draft) => nextPicks(policy, draft));
    open = [];
    for (const pick of likeliest(picks, BEAM)) {
      const course = start.blank();
      course.copyFrom(pick.course);
      course.make(at(pick.cards, -1));
      const goesOn = course.swapping && course.position.turn === seat;
      (goesOn ? open : finished).push({ ...pick, course });
    }
  }
  const best = likeliest(finished, SWAPS_TRIED);
  return best.map(({ cards, chance }) => ({
    move: cards,
    doubt: -WARMTH * roughLog(chance / at(best, 0).chance),
  }));
}
