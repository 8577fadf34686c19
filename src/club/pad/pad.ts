// A score pad, and how its match stands.
import { at } from '../../cards/at.ts';
import type { Scores } from '../../engine/game.ts';
import { hasRunOver, winnersAfter } from '../../engine/match.ts';
import { leadingSeats, type Seat, sumBySeat } from '../../engine/seats.ts';
import type { DealLine } from '../../games/common/description.ts';
import { GAMES } from '../../games/list.ts';
import type { Day } from '../day.ts';
import { LIMITS, type MatchResult } from '../result.ts';
import { type DealDraft, type PadDeal, padRulesOf, type Ruleset, scoreDeal } from './deal.ts';
import type { MemberIds } from './roster.ts';

/** What is agreed before the first deal. */
export type PadTerms = Ruleset & {
  /** In seating order. */
  readonly players: readonly string[];
  /** By the id of each club that knows some of them. */
  readonly memberIds: Readonly<Record<string, MemberIds>>;
  readonly firstDealer: Seat;
  /** The club that the pad was opened from. */
  readonly club: string | null;
};

export type Pad = PadTerms & {
  readonly date: Day;
  /** In milliseconds since 1970. */
  readonly startedAt: number;
  readonly deals: readonly PadDeal[];
  /** The deal being played. It outlasts a correction of an earlier one. */
  readonly next: DealDraft;
  readonly entering: boolean;
  readonly correction: { readonly index: number; readonly draft: DealDraft } | null;
  /** True if the players ended the match before the rules did. */
  readonly stopped: boolean;
  /** Rises with each change to a pad that was opened from a club. */
  readonly revision?: number;
};

export interface Standing {
  /** One for each deal on the pad. */
  readonly lines: readonly DealLine[];
  /** How many of them count. A correction can move the end of the match before the last. */
  readonly counted: number;
  readonly totals: readonly number[];
  readonly winners: readonly Seat[] | null;
  /** True if the match has winners only because it was stopped. */
  readonly early: boolean;
  /** True while a shared lead keeps the match going. */
  readonly playingOff: boolean;
}

export function standingOf(pad: Pad): Standing {
  const seats = pad.players.length;
  const reachedEnd = (rules: Pad['rules'], scores: Scores): boolean =>
    padRulesOf(pad.game).reachedEnd(rules, scores, seats);
  const game = { ...GAMES[pad.game], seats, reachedEnd };
  const lines = pad.deals.flatMap((deal) => scoreDeal(pad, deal).line ?? []);
  const scores: (readonly number[])[] = [];
  let winners: Seat[] | null = null;
  for (const { points } of lines) {
    scores.push(points);
    winners = winnersAfter(game, pad.rules, scores);
    if (winners) break;
  }
  const totals = sumBySeat(scores, seats);
  const early = !winners && (pad.stopped || scores.length >= LIMITS.deals);
  if (early) winners = leadingSeats(totals, game.lowestWins);
  const playingOff = !winners && hasRunOver(scores, (sofar) => reachedEnd(pad.rules, sofar));
  return { lines, counted: scores.length, totals, winners, early, playingOff };
}

/** What goes to the club; null while the match goes on. */
export function resultOf(pad: Pad): MatchResult | null {
  const { lines, counted, totals, winners } = standingOf(pad);
  if (!winners) return null;
  const { date, game, players, rules } = pad;
  const names = winners.map((seat) => at(players, seat));
  return { date, game, winners: names, players, totals, deals: lines.slice(0, counted), rules };
}
