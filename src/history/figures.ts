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

/** What an idea has cost in ten deals, in the earlier half of the matches and in the later. */
export interface IdeaCost {
  readonly idea: string;
  /** Null while there is only one match. */
  readonly before: number | null;
  readonly lately: number;
}

/** The costliest of late first. */
export function ideaCosts(entries: readonly MatchSummary[]): IdeaCost[] {
  const losses = entries
    .toSorted((a, b) => a.playedAt - b.playedAt)
    .flatMap(({ loss }) => (loss?.ideas && loss.deals > 0 ? { ...loss, ideas: loss.ideas } : []));
  const half = Math.floor(losses.length / 2);
  const inTenDeals = (some: typeof losses, idea: string): number =>
    (10 * sumOf(some, ({ ideas }) => ideas[idea] ?? 0)) / sumOf(some, ({ deals }) => deals);
  const missed = new Set(losses.flatMap(({ ideas }) => Object.keys(ideas)));
  const costs = [...missed].map((idea) => ({
    idea,
    before: half > 0 ? inTenDeals(losses.slice(0, half), idea) : null,
    lately: inTenDeals(losses.slice(half), idea),
  }));
  return costs.sort((a, b) => b.lately - a.lately);
}
