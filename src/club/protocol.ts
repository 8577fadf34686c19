// What the app and the server say to each other about a club.

import type { Language } from '../words/language.ts';
import type { Member, Naming } from './members.ts';
import type { Alias } from './names.ts';
import type { MatchResult } from './result.ts';

export interface LedgerEntry {
  readonly id: number;
  /** The number of the change that last wrote it. */
  readonly revision: number;
  readonly result: MatchResult;
}

/** A result as it was before it was edited or deleted. */
export interface Correction {
  readonly entry: number;
  readonly original: MatchResult;
}

export interface ClubData {
  readonly name: string;
  /** A few paragraphs of plain text. */
  readonly about: string;
  /** The number of the latest change. */
  readonly revision: number;
  /** By date, and within a day in the order they were added. */
  readonly entries: readonly LedgerEntry[];
  /** Those who have a result. */
  readonly members: readonly Member[];
  readonly aliases: readonly Alias[];
  /** True if the request carried the right editing key. */
  readonly canEdit: boolean;
  /** The ids of the entries that are left out, as the server cannot read them. */
  readonly damaged?: readonly number[];
}

/** A club's id is its link for viewing. The key is told only when it is made. */
export interface ClubLinks {
  readonly id: string;
  readonly editKey: string;
}

/** Carries the key of an operator's link. */
export const INVITATION_HEADER = 'stikk-invitation';

/** `GET /api/admission`: what the sender may make, and whether their link is good. */
export interface Admission {
  readonly clubs: boolean;
  readonly tables: boolean;
  readonly invited: boolean;
}

export interface Deletion {
  /** An ISO 8601 moment, or null while the club is not deleted. */
  readonly restorableUntil: string | null;
}

/** The club's live page, at `/api/pages/ID`. Its id opens nothing else. */
export interface PublicPage {
  readonly id: string;
  readonly language: Language;
}

export interface Publishing {
  /** Null while it is switched off. */
  readonly page: PublicPage | null;
}

export type PageSwitch =
  | { readonly on: false }
  /** With an `id`, only that page is changed, so none is switched on unawares. */
  | { readonly on: true; readonly language: Language; readonly id?: string };

export interface ImportedResult extends MatchResult {
  /** The entry that it replaces, in an import that has a `revision`. */
  readonly entry?: number;
}

/** Each names what it was based on, so that one editor never overwrites another unawares. */
export type Command =
  | {
      readonly type: 'add';
      readonly result: MatchResult;
      readonly members?: readonly Naming[];
      /**
       * `ask` refuses with `maybe-same` if the club may have this match. An entry's id adds the
       * details to that entry.
       */
      readonly ifSame?: 'ask' | number;
    }
  | {
      readonly type: 'edit';
      readonly entry: number;
      readonly revision: number;
      readonly result: MatchResult;
      readonly members?: readonly Naming[];
    }
  | { readonly type: 'delete'; readonly entry: number; readonly revision: number }
  | {
      readonly type: 'import';
      readonly results: readonly ImportedResult[];
      /** The sender has compared the file with the club at this revision, and sends the news. */
      readonly revision?: number;
      /** From a club's own JSON export. */
      readonly aliases?: readonly Alias[];
      /** Likewise. Only a club that has no text takes it. */
      readonly about?: string;
    }
  /** Refused if `merge` is not true of `to`: whether that is another player of the club. */
  | {
      readonly type: 'rename-player';
      readonly from: string;
      readonly to: string;
      readonly merge: boolean;
    }
  | { readonly type: 'rename-club' | 'describe-club'; readonly from: string; readonly to: string }
  /** `along` are the changes that may be undone first, if they are in the way. */
  | { readonly type: 'undo'; readonly change: number; readonly along?: readonly number[] };

export interface Receipt {
  /** Null if there was nothing to change. */
  readonly change: number | null;
  /** How many results were added, changed or removed. */
  readonly count: number;
}

export type Deed =
  | { readonly type: 'add' | 'delete'; readonly result: MatchResult }
  | { readonly type: 'edit'; readonly before: MatchResult; readonly after: MatchResult }
  | {
      readonly type: 'import';
      readonly count: number;
      readonly enriched?: number;
      readonly about?: string;
    }
  | {
      readonly type: 'rename-player' | 'merge-players' | 'rename-club' | 'describe-club';
      readonly from: string;
      readonly to: string;
    };

export interface HistoryItem {
  readonly change: number;
  /** An ISO 8601 moment. */
  readonly at: string;
  readonly deed: Deed;
  /** True if this change took the deed back. Undoing an undo does the deed again. */
  readonly reverses: boolean;
  /** True once a later change has undone this one. */
  readonly undone: boolean;
}

export interface HistoryPage {
  /** Latest first. */
  readonly items: readonly HistoryItem[];
  readonly more: boolean;
}

export type ClubErrorCode =
  | 'bad-request'
  | 'no-club'
  | 'wrong-key'
  /** Only those with a link from the operator may make one. */
  | 'closed'
  | 'conflict'
  /** A merge of two who played in the same match. */
  | 'played-together'
  | 'maybe-same'
  | 'too-large'
  | 'too-many-requests'
  | 'storage-full'
  | 'storage-unavailable'
  | 'server-error';

/** What a refusal may tell beside its code and its message. */
export interface RefusalDetails {
  /** With `maybe-same`: the stored result. */
  readonly twin?: LedgerEntry;
  /** With a `conflict` of an undo: the changes to undo first, in that order. */
  readonly blockers?: readonly HistoryItem[];
  /** Or the name that it would give back, which a new member has. */
  readonly takenName?: string;
  /** With `no-club`, for an editor of a deleted club: until when it can be brought back. */
  readonly restorableUntil?: string;
  /** In seconds, where waiting helps. */
  readonly retryAfter?: number;
}
