import { at } from '../../cards/at.ts';
import type { Game } from '../../engine/game.ts';
import { winnersAfter } from '../../engine/match.ts';
import { leadingSeats, type Seat, seatAfter, sumBySeat } from '../../engine/seats.ts';
import { GAMES } from '../../games/list.ts';
import { type DealLine, LIMITS, type MatchResult } from '../result.ts';
import type { Pad } from './pad.ts';
import { scoreEntry } from './scoring.ts';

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
  const game: Game = GAMES[pad.game];
  const lines = pad.deals.flatMap((deal) => scoreEntry(pad, deal).line ?? []);
  const scores: (readonly number[])[] = [];
  let winners: Seat[] | null = null;
  for (const { points } of lines) {
    scores.push(points);
    winners = winnersAfter(game, pad.rules, scores);
    if (winners) break;
  }
  const totals = sumBySeat(scores, game.seats);
  const early = !winners && (pad.stopped || scores.length >= LIMITS.deals);
  if (early) winners = leadingSeats(totals, game.lowestWins);
  const playingOff = !winners && game.reachedEnd(pad.rules, scores);
  return { lines, counted: scores.length, totals, winners, early, playingOff };
}

/** Sprøyte: the deal moves to the left, and the player left of the dealer cuts. */
export function rolesIn(pad: Pad, dealIndex: number): { dealer: Seat; cutter: Seat } {
  const seats = pad.players.length;
  const dealer = seatAfter(pad.firstDealer, dealIndex, seats);
  return { dealer, cutter: seatAfter(dealer, 1, seats) };
}

/** What goes to the club; null while the match goes on. */
export function resultOf(pad: Pad): MatchResult | null {
  const { lines, counted, totals, winners } = standingOf(pad);
  if (!winners) return null;
  const { date, game, players, rules } = pad;
  const names = winners.map((seat) => at(players, seat));
  return { date, game, winners: names, players, totals, deals: lines.slice(0, counted), rules };
}
