// Whether one copy of a match holds all the play of another.
import { openDeal } from '../engine/match.ts';
import { recordOf, replayRecord } from '../games/formats.ts';
import type { KeptMatch } from '../history/kept.ts';
import { beginsWith } from '../history/twins.ts';
import { playedIn, type StoredMatch, stateOf } from '../solo/stored-match.ts';
import type { TableEvent } from '../table/state.ts';

/** A solo match has a log. One from an online table or an old copy has only its records. */
export interface MatchCopy {
  readonly log?: StoredMatch;
  /** Set once the match is over. */
  readonly finished?: KeptMatch;
}

function keyOf(event: TableEvent): string {
  if (event.type === 'deal') return String(event.setup.hands);
  if (event.type === 'undo') return event.type;
  const { action } = event;
  return `${action.seat} ${'card' in action ? action.card : action.cards}`;
}

/** Even an undo is an event, so a log only ever grows. */
export function logHolds(whole: StoredMatch, part: StoredMatch): boolean {
  return beginsWith(whole.events.map(keyOf), part.events.map(keyOf));
}

function recordsHold({ records }: KeptMatch, part: StoredMatch): boolean {
  const state = stateOf(part);
  if (!state) return false;
  const done = playedIn(part, state, recordOf).records;
  if (!beginsWith(records, done)) return false;
  const open = openDeal(state.match);
  if (!open) return true;
  const next = replayRecord(records[done.length]);
  if (!next.ok) return false;
  const { setup, plays } = next.value.deal;
  return String(setup.hands) === String(open.setup.hands) && beginsWith(plays, open.plays);
}

function isSameMatch(one: KeptMatch, other: KeptMatch): boolean {
  return one.seat === other.seat && JSON.stringify(one.records) === JSON.stringify(other.records);
}

export function holds(whole: MatchCopy, part: MatchCopy): boolean {
  if (part.finished) return !!whole.finished && isSameMatch(whole.finished, part.finished);
  if (!part.log) return false;
  if (whole.log) return logHolds(whole.log, part.log);
  return !!whole.finished && recordsHold(whole.finished, part.log);
}
