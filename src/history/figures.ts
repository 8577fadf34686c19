import { at } from '../cards/at.ts';
import { sum, sumOf } from '../cards/sum.ts';
import { isReadableVersion } from '../coach/types.ts';
import { LEVELS, type Level } from '../engine/bot.ts';
import type { MatchSummary } from './kept.ts';

export type Opponents = Level | 'friends';

interface Wins {
  readonly against: Opponents;
  readonly matches: number;
  readonly wins: number;
}

interface Means {
  /** A deal's points, for the person and for each of the others. */
  readonly own: number;
  readonly others: number;
  readonly moons: number;
}

/** Reviewed matches that follow each other. */
export interface Period {
  readonly from: number;
  readonly to: number;
  readonly matches: number;
  readonly lossADeal: number;
}

const MOST_PERIODS = 12;

/** Bots of mixed levels count as the weakest of them. */
export function opponentsIn({ players, seat }: MatchSummary): Opponents {
  const bots = players.toSpliced(seat, 1).map(({ bot }) => bot);
  if (bots.includes(null)) return 'friends';
  return LEVELS.find((level) => bots.includes(level)) ?? 'easy';
}

/** A deal of the day is no match, and a second try at the same cards no fair one. */
export function countsAsMatch({ setDeals }: MatchSummary): boolean {
  return !setDeals?.day && !setDeals?.again;
}

export function winsByOpponents(entries: readonly MatchSummary[]): Wins[] {
  const rows = [...LEVELS, 'friends' as const].map((against) => {
    const played = entries.filter((entry) => opponentsIn(entry) === against);
    return { against, matches: played.length, wins: played.filter(({ won }) => won).length };
  });
  return rows.filter(({ matches }) => matches > 0);
}

/** Of at least one match. */
export function meansOf(entries: readonly MatchSummary[]): Means {
  const deals = sumOf(entries, (entry) => entry.deals);
  const own = sumOf(entries, ({ totals, seat }) => at(totals, seat));
  const others = sumOf(
    entries,
    ({ totals, seat }) => sum(totals.toSpliced(seat, 1)) / (totals.length - 1),
  );
  const moons = sumOf(entries, (entry) => entry.moons);
  return { own: own / deals, others: others / deals, moons };
}

export function isReviewed({ loss }: MatchSummary): boolean {
  return isReadableVersion(loss?.version);
}

/** The reviewed matches, oldest first, in periods of about as many matches each. */
export function lossOverTime(
  entries: readonly MatchSummary[],
  most: number = MOST_PERIODS,
): Period[] {
  const counted = entries
    .filter(isReviewed)
    .flatMap(({ playedAt, loss }) => (loss?.deals ? { ...loss, playedAt } : []))
    .sort((a, b) => a.playedAt - b.playedAt);
  const periods = Math.min(most, counted.length);
  const startOf = (period: number): number => Math.round((period * counted.length) / periods);
  return Array.from({ length: periods }, (_, period) => {
    const matches = counted.slice(startOf(period), startOf(period + 1));
    return {
      from: at(matches, 0).playedAt,
      to: at(matches, -1).playedAt,
      matches: matches.length,
      lossADeal: sumOf(matches, ({ points }) => points) / sumOf(matches, ({ deals }) => deals),
    };
  });
}

/** With fewer deals in either half of the matches, a change would say nothing. */
const LEAST_DEALS_FOR_TREND = 10;

export interface IdeaCost {
  readonly idea: string;
  readonly total: number;
  /** In ten deals, in the earlier half of the matches and in the later. */
  readonly trend: readonly [before: number, lately: number] | null;
}

/** The costliest first. Cards that were seen before say little of one's play. */
export function ideaCosts(entries: readonly MatchSummary[]): IdeaCost[] {
  const losses = entries
    .filter(({ setDeals }) => !setDeals?.again)
    .sort((a, b) => a.playedAt - b.playedAt)
    .flatMap(({ loss }) => (loss?.ideas ? { ...loss, ideas: loss.ideas } : []));
  const half = Math.floor(losses.length / 2);
  const [earlier, later] = [losses.slice(0, half), losses.slice(half)];
  const dealsIn = (some: typeof losses): number => sumOf(some, ({ deals }) => deals);
  const hasTrend = Math.min(dealsIn(earlier), dealsIn(later)) >= LEAST_DEALS_FOR_TREND;

  function costOf(idea: string): IdeaCost {
    const costIn = (some: typeof losses): number => sumOf(some, ({ ideas }) => ideas[idea] ?? 0);
    const inTenDeals = (some: typeof losses): number => (10 * costIn(some)) / dealsIn(some);
    const trend = hasTrend ? ([inTenDeals(earlier), inTenDeals(later)] as const) : null;
    return { idea, total: costIn(losses), trend };
  }

  const missed = new Set(losses.flatMap(({ ideas }) => Object.keys(ideas)));
  return [...missed].map(costOf).sort((a, b) => b.total - a.total);
}
