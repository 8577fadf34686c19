// Each thing that can be done to a pad. What is not allowed changes nothing.
import { at } from '../../cards/at.ts';
import { type Seat, seatAfter } from '../../engine/seats.ts';
import type { Day } from '../day.ts';
import { type DealDraft, padRulesOf, scoreDeal, seatsInDeal, withRemainder } from './deal.ts';
import { blankDraft, withSitter } from './draft.ts';
import type { Pad, PadTerms } from './pad.ts';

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
