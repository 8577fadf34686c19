// A score pad, and each thing that can be done to it. What is not allowed changes nothing.
import { at } from '../../cards/at.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Day } from '../day.ts';
import { blankDraft, type DealEntry, type Draft, withRemainder } from './entry.ts';
import { type Ruleset, scoreEntry, WHOLE } from './scoring.ts';

/** What is agreed before the first deal. */
export type Terms = Ruleset & {
  /** In seating order. */
  readonly players: readonly string[];
  readonly firstDealer: Seat;
  /** The club that the pad was opened from. */
  readonly club: string | null;
};

export type Pad = Terms & {
  readonly date: Day;
  /** In milliseconds since 1970. */
  readonly startedAt: number;
  readonly deals: readonly DealEntry[];
  /** The deal being played. It outlasts a correction of an earlier one. */
  readonly next: Draft;
  readonly entering: boolean;
  readonly correction: { readonly index: number; readonly draft: Draft } | null;
  /** True if the players ended the match before the rules did. */
  readonly stopped: boolean;
};

export function startPad(terms: Terms, date: Day, startedAt: number): Pad {
  const next = blankDraft(terms.players.length);
  const untouched = { deals: [], next, entering: false, correction: null, stopped: false };
  return { ...terms, date, startedAt, ...untouched };
}

/** The draft that taps go to. */
export function draftOf(pad: Pad): Draft {
  return pad.correction?.draft ?? pad.next;
}

export function changeDraft(pad: Pad, change: (draft: Draft) => Draft): Pad {
  const draft = change(draftOf(pad));
  if (!pad.correction) return { ...pad, next: draft };
  return { ...pad, correction: { ...pad.correction, draft } };
}

export function beginCorrection(pad: Pad, index: number): Pad {
  if (index >= pad.deals.length) return pad;
  return { ...pad, correction: { index, draft: { ...at(pad.deals, index), asked: 0 } } };
}

/** Drops an unsaved correction, but keeps what was entered of the next deal. */
export function closeDraft(pad: Pad): Pad {
  return { ...pad, entering: false, correction: null };
}

export function saveDraft(pad: Pad): Pad {
  const { asked: _asked, ...entry } = draftOf(pad);
  if (scoreEntry(pad, entry).fault) return pad;
  const deal = { ...entry, counts: withRemainder(entry.counts, WHOLE[pad.game]) };
  if (pad.correction) {
    return { ...closeDraft(pad), deals: pad.deals.with(pad.correction.index, deal) };
  }
  return { ...closeDraft(pad), deals: [...pad.deals, deal], next: blankDraft(pad.players.length) };
}

/** Removes the deal that is being corrected. */
export function removeDeal(pad: Pad): Pad {
  if (!pad.correction) return pad;
  const deals = pad.deals.toSpliced(pad.correction.index, 1);
  return { ...closeDraft(pad), deals, stopped: pad.stopped && deals.length > 0 };
}

export function setStopped(pad: Pad, stopped: boolean): Pad {
  return { ...closeDraft(pad), stopped: stopped && pad.deals.length > 0 };
}
