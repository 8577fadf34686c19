// A ledger as it is kept, and the small store that its commands run over.

import type { Day } from '../day.ts';
import type { FormerName } from '../members.ts';
import type { ClubErrorCode, Deed, HistoryItem, Receipt, RefusalDetails } from '../protocol.ts';
import type { MatchResult } from '../result.ts';

export class ClubError extends Error {
  readonly code: ClubErrorCode;
  readonly details: RefusalDetails;

  constructor(code: ClubErrorCode, message: string, details: RefusalDetails = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

/** A result with members' ids in place of names. */
export interface StoredResult extends Omit<MatchResult, 'winners' | 'players'> {
  readonly winners: readonly number[];
  readonly players?: readonly number[];
}

/** A result's place in the ledger. A deleted result keeps its place, in case it comes back. */
export interface Slot {
  readonly id: number;
  /** The change that last wrote it. */
  readonly revision: number;
  /** The latest change to it that still stands, or 0. An undo winds this back. */
  readonly basis: number;
  readonly result: StoredResult | null;
  /** What it was before it was first edited or deleted, which an old file may still say. */
  readonly original: StoredResult | null;
  /** Its result cannot be read, so it counts as having none. */
  readonly damaged?: true;
}

interface Label {
  readonly name: string;
  /** The member that this one has been merged into. */
  readonly into: number | null;
}

/** Never deleted, as a result that comes back may point at it. */
export interface MemberRow extends Label {
  readonly id: number;
  readonly former: readonly FormerName[];
  /** How many results point at this very row. */
  readonly uses: number;
  /** These two are of its label, as a slot's are of its result. */
  readonly revision: number;
  readonly basis: number;
}

/** What a change did to one slot, or to one member's label. */
export interface Touch<Value = StoredResult | null> {
  readonly id: number;
  /** The basis before the change. */
  readonly prior: number;
  readonly before: Value;
  readonly after: Value;
}

export interface MemberShift {
  readonly label?: Touch<Label>;
  /** The former names that it gave, each with its member. */
  readonly formers?: readonly (FormerName & { readonly id: number })[];
}

/** All that is needed to carry out a change, to take it back, and to do it again. */
export interface Effect extends MemberShift {
  readonly deed: Deed;
  readonly touches: readonly Touch[];
}

/** What a command must know of the whole club, kept up to date so that none has to read it all. */
export interface LedgerHead {
  readonly name: string;
  readonly about: string;
  readonly revision: number;
  /** Slots are numbered from 1, with no gaps. */
  readonly slots: number;
  readonly results: number;
  /** Of all its results, as JSON. */
  readonly characters: number;
}

export interface PastChange extends HistoryItem {
  /** The change that first did the deed: itself, unless it is an undo. */
  readonly origin: number;
  /** Whether the deed holds now. */
  readonly stands: boolean;
}

/** One change, as it is to be stored. Its number is the revision of `head`. */
export interface Update {
  readonly head: LedgerHead;
  readonly origin: number;
  readonly reverses: boolean;
  /** Null of an undo, whose origin has it. */
  readonly effect: Effect | null;
  /** Only those that differ. */
  readonly slots: readonly Slot[];
  readonly members: readonly MemberRow[];
}

export interface DeedState {
  readonly origin: number;
  readonly effect: Effect;
  /** The last change that did it or took it back. */
  readonly latest: number;
  readonly stands: boolean;
}

/** All that is to be written to bring a stored ledger up to date. */
export interface Additions {
  readonly head: LedgerHead;
  readonly members: readonly MemberRow[];
  readonly slots: readonly Slot[];
  readonly deeds: readonly DeedState[];
  readonly changes: readonly Pick<PastChange, 'change' | 'at' | 'origin' | 'reverses'>[];
  readonly receipts: ReadonlyMap<string, Receipt>;
}

/** One club at one moment. Slots come in the order of ids. */
export interface LedgerSource {
  /** As the latest `write` left it. */
  readonly head: LedgerHead;
  members(): Promise<MemberRow[]>;
  slots(ids: readonly number[]): Promise<Slot[]>;
  slotsOfDays(first: Day, last: Day): Promise<Slot[]>;
  /** Those written after the change with this number; so all, after 0. */
  slotsAfter(revision: number): Promise<Slot[]>;
  change(number: number): Promise<PastChange | null>;
  /** The last change that did, or took back, the deed with this origin. */
  latestOf(origin: number): Promise<PastChange | null>;
  /** The origin of the latest deed of this type that stands, or 0. */
  lastStanding(type: Deed['type'], below?: number): Promise<number>;
  effect(origin: number): Promise<Effect>;
  /** The slots added, or added again, after the change, each with its deed's type. */
  arrivalsAfter(change: number): Promise<Map<number, string>>;
  receipt(request: string): Promise<Receipt | undefined>;
}

export interface LedgerHistory {
  readonly head: LedgerHead;
  /** At most `limit` of those before the change with this number, latest first. */
  changesBefore(number: number, limit: number): Promise<PastChange[]>;
}

/** A club that nobody else writes to while a command runs. */
export interface LedgerStore extends LedgerSource {
  write(update: Update): Promise<void>;
  keepReceipt(request: string, receipt: Receipt): Promise<void>;
}

export function idsIn(result: StoredResult): readonly number[] {
  return result.players ?? result.winners;
}

export function withIds(result: StoredResult, replace: (id: number) => number): StoredResult {
  const replaced = { ...result, winners: result.winners.map(replace) };
  return result.players ? { ...replaced, players: result.players.map(replace) } : replaced;
}
