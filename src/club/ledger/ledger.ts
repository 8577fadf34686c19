import type { Day } from '../day.ts';
import type { Alias } from '../names.ts';
import type { ClubErrorCode, Deed } from '../protocol.ts';
import type { MatchResult } from '../result.ts';

export class ClubError extends Error {
  readonly code: ClubErrorCode;

  constructor(code: ClubErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** A result's place in the ledger. A deleted result keeps its place, in case it comes back. */
export interface Slot {
  readonly id: number;
  /** The change that last wrote it. */
  readonly revision: number;
  /** The latest change to it that still stands, or 0. An undo winds this back. */
  readonly basis: number;
  readonly result: MatchResult | null;
}

export interface DatedAlias extends Alias {
  readonly since: Day;
}

export interface Ledger {
  readonly name: string;
  /** By id, from 1 and with no gaps. */
  readonly slots: readonly Slot[];
  readonly aliases: readonly DatedAlias[];
}

/** What a change did to one slot. */
export interface Touch {
  readonly id: number;
  /** The slot's basis before the change. */
  readonly prior: number;
  readonly before: MatchResult | null;
  readonly after: MatchResult | null;
}

export interface AliasShift {
  readonly removed: readonly DatedAlias[];
  readonly added: readonly DatedAlias[];
}

/** All that is needed to carry out a change, to take it back, and to do it again. */
export interface Effect {
  readonly deed: Deed;
  readonly touches: readonly Touch[];
  readonly shift: AliasShift;
}

/** What to store: the club's name and aliases, and the slots that differ. */
export interface Update {
  readonly name: string;
  readonly aliases: readonly DatedAlias[];
  readonly slots: readonly Omit<Slot, 'revision'>[];
}

export function resultsIn(slots: readonly Slot[]): MatchResult[] {
  return slots.flatMap(({ result }) => result ?? []);
}
