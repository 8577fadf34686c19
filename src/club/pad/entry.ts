import type { Suit } from '../../cards/card.ts';
import { allSeats, type Seat } from '../../engine/seats.ts';
import type { Mode } from '../../games/sproyte/rules/mode.ts';

/** What the players tell the pad of one deal. Null is "not said", and 0 is a number. */
export interface DealEntry {
  /** Hearts or tricks, by seat. */
  readonly counts: readonly (number | null)[];
  readonly queen: Seat | null;
  readonly jack: Seat | null;
  readonly mode: Mode | null;
  /** A reminder for the players; it does not touch the points. */
  readonly trump: Suit | null;
}

export interface Draft extends DealEntry {
  /** The seat that the next number is for. */
  readonly asked: Seat;
}

export function blankDraft(seats: number): Draft {
  const counts = allSeats(seats).map(() => null);
  return { counts, queen: null, jack: null, mode: null, trump: null, asked: 0 };
}

export function sumOf(counts: DealEntry['counts']): number {
  return counts.reduce<number>((sum, count) => sum + (count ?? 0), 0);
}

/** Fills in what follows from the counts given: the last one, or zeros once all are taken. */
export function withRemainder(counts: DealEntry['counts'], whole: number): DealEntry['counts'] {
  const left = whole - sumOf(counts);
  const unsaid = counts.filter((count) => count === null).length;
  const follows = left === 0 || (left > 0 && unsaid === 1);
  return follows ? counts.map((count) => count ?? left) : counts;
}

/**
 * Moves on even to a seat that the remainder fills, so that someone who gives every number has
 * the last one checked, and never overwrites the one before it.
 */
export function giveCount(draft: Draft, count: number): Draft {
  const counts = draft.counts.with(draft.asked, count);
  const skipped = counts.indexOf(null);
  const afterLast = skipped < 0 ? draft.asked : skipped;
  return { ...draft, counts, asked: draft.asked + 1 < counts.length ? draft.asked + 1 : afterLast };
}
