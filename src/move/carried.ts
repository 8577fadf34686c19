// One match in a file: its log if it was played against bots, and otherwise its records.
import { winnersOf } from '../engine/match.ts';
import { recordOf } from '../games/formats.ts';
import { checkMatch, LOSS } from '../history/check.ts';
import {
  type Filed,
  type KeptMatch,
  type KeptReview,
  type Loss,
  summaryOf,
} from '../history/kept.ts';
import { MATCH_VERSION, playedIn, type StoredMatch, stateOf } from '../solo/stored-match.ts';
import { checkLog } from './check-log.ts';
import { checkReview } from './check-review.ts';

export interface CarriedMatch {
  readonly log?: StoredMatch;
  readonly match?: KeptMatch;
  readonly loss?: Loss | null;
  readonly review?: KeptReview;
}

/** A match that has been played through by the rules. */
export interface CheckedMatch {
  /** Its finished deals. */
  readonly match: KeptMatch;
  /** Null until it is finished. */
  readonly entry: Filed['entry'] | null;
  readonly log?: StoredMatch;
  readonly review?: KeptReview;
}

function fromLog(input: unknown, loss: Loss | null): CheckedMatch | null {
  const log = checkLog(input);
  const state = log && stateOf(log);
  if (!state) return null;
  const match = playedIn(log, state, recordOf);
  if (winnersOf(state.match) === null) return { match, entry: null, log };
  const entry = summaryOf(match, state.match.outcomes, loss);
  return { match, entry, log: { ...log, status: 'finished' } };
}

function fromRecords(input: unknown, loss: Loss | null): CheckedMatch | null {
  const checked = checkMatch({ ...Object(input), loss });
  return 'code' in checked ? null : checked;
}

export function checkCarried(input: unknown): CheckedMatch | 'newer' | 'damaged' {
  const { log, match, review, ...rest } = Object(input);
  if (log?.version > MATCH_VERSION) return 'newer';
  const loss = LOSS.safeParse(rest.loss).data ?? null;
  const checked = log ? fromLog(log, loss) : fromRecords(match, loss);
  return checked ? { ...checked, review: checkReview(review, checked.match) } : 'damaged';
}
