// A score pad, and each thing that can be done to it. What is not allowed changes nothing.
import { at } from '../../cards/at.ts';
import type { Scores } from '../../engine/game.ts';
import { winnersAfter } from '../../engine/match.ts';
import { leadingSeats, type Seat, seatAfter, sumBySeat } from '../../engine/seats.ts';
import type { DealLine } from '../../games/common/description.ts';
import { GAMES } from '../../games/list.ts';
import type { Day } from '../day.ts';
import { LIMITS, type MatchResult } from '../result.ts';
import {
  blankDraft,
  type DealDraft,
  type PadDeal,
  padRulesOf,
  type Ruleset,
  scoreDeal,
  seatsInDeal,
  withRemainder,
  withSitter,
} from './deal.ts';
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
};

export function startPad(terms: PadTerms, date: Day, startedAt: number): Pad {
  const next = blankDraft(terms.game, terms.players.length);
  const untouched = { deals: [], next, entering: false, correction: null, stopped: false };
  return withNextSitter({ ...terms, date, startedAt, ...untouched });
}

/** Of the next deal. */
export function dealerOf({ firstDealer, deals, players }: Pad): Seat {
  return seatAfter(firstDealer, deals.length, players.length);
}

/** Who sits out next goes by the dealer. An earlier deal keeps the one that it had. */
export function withNextSitter(pad: Pad): Pad {
  const out = padRulesOf(pad.game).sitsOut?.(dealerOf(pad), pad.players.length);
  return { ...pad, next: withSitter(pad.next, out) };
}

/** The draft that taps go to. */
export function draftOf(pad: Pad): DealDraft {
  return pad.correction?.draft ?? pad.next;
}

export function changeDraft(pad: Pad, change: (draft: DealDraft) => DealDraft): Pad {
  const draft = change(draftOf(pad));
  if (!pad.correction) return { ...pad, next: draft };
  return { ...pad, correction: { ...pad.correction, draft } };
}

export function beginCorrection(pad: Pad, index: number): Pad {
  if (index >= pad.deals.length) return pad;
  const deal = at(pad.deals, index);
  return { ...pad, correction: { index, draft: { ...deal, asked: at(seatsInDeal(deal), 0) } } };
}

/** Drops an unsaved correction, but keeps what was entered of the next deal. */
export function closeDraft(pad: Pad): Pad {
  return { ...pad, entering: false, correction: null };
}

export function saveDraft(pad: Pad): Pad {
  const { asked: _asked, ...told } = draftOf(pad);
  if (scoreDeal(pad, told).fault) return pad;
  const deal = { ...told, counts: withRemainder(told.counts, padRulesOf(pad.game).whole) };
  if (pad.correction) {
    return { ...closeDraft(pad), deals: pad.deals.with(pad.correction.index, deal) };
  }
  const next = blankDraft(pad.game, pad.players.length);
  return withNextSitter({ ...closeDraft(pad), deals: [...pad.deals, deal], next });
}

/** Removes the deal that is being corrected. */
export function removeDeal(pad: Pad): Pad {
  if (!pad.correction) return pad;
  const deals = pad.deals.toSpliced(pad.correction.index, 1);
  return withNextSitter({ ...closeDraft(pad), deals, stopped: pad.stopped && deals.length > 0 });
}

export function setStopped(pad: Pad, stopped: boolean): Pad {
  return { ...closeDraft(pad), stopped: stopped && pad.deals.length > 0 };
}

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
  const playingOff = !winners && reachedEnd(pad.rules, scores);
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
