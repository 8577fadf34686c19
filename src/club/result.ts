import type { OptionValue } from '../engine/options.ts';
import type { DealLine } from '../games/common/description.ts';
import type { GameId } from '../games/list.ts';
import { compareDays, type Day } from './day.ts';

export const LIMITS = {
  /** In one club, and in one file. */
  results: 100_000,
  /** Of one club's results, as JSON. All of it is in memory when the club is read. */
  characters: 64_000_000,
  /** Names that have ever stood in one club's results. */
  members: 100_000,
  /** Former names, in one club and in one file. */
  aliases: 1000,
  nameLength: 60,
  noteLength: 1000,
  /** The club's own text. */
  aboutLength: 10_000,
  /** In one result. */
  players: 12,
  deals: 500,
  /** No total or deal's points may lie further from zero. */
  points: 100_000,
} as const;

/** One match in a club's ledger. Date, game and winners are all that it needs. */
export interface MatchResult {
  readonly date: Day;
  /** Only the year is known, and `date` is its first day. */
  readonly yearOnly?: true;
  readonly game: GameId;
  readonly winners: readonly string[];
  /** Everyone who played, the winners among them. */
  readonly players?: readonly string[];
  /** One for each of `players`. */
  readonly totals?: readonly number[];
  /** They add up to `totals`. */
  readonly deals?: readonly DealLine[];
  readonly rules?: Readonly<Record<string, OptionValue>>;
  readonly note?: string;
  /** Bots sat at the table, so the statistics leave it out unless asked. */
  readonly withBots?: true;
}

/** Oldest first. Results of one day keep their order. */
export function byDate(results: readonly MatchResult[]): MatchResult[] {
  return results.toSorted((a, b) => compareDays(a.date, b.date));
}

export function withoutBots(results: readonly MatchResult[]): MatchResult[] {
  return results.filter(({ withBots }) => !withBots);
}

export function namesIn(result: MatchResult): readonly string[] {
  return result.players ?? result.winners;
}

export function withNames(result: MatchResult, rename: (name: string) => string): MatchResult {
  const renamed = { ...result, winners: result.winners.map(rename) };
  return result.players ? { ...renamed, players: result.players.map(rename) } : renamed;
}
