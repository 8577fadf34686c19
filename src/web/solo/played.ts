// What a stored match tells, once its events are played through.
import type { PlayedMatch } from '../../coach/played-match.ts';
import { totalsOf, winnersOf } from '../../engine/match.ts';
import { replayEvents, type TableState } from '../../table/state.ts';
import { MATCH_VERSION, type StoredMatch } from './shelf.ts';
import { personsSeat } from './sitting.ts';

/** Null if the match is damaged, or from a later version. */
export function stateOf({ version, terms, events, hinted }: StoredMatch): TableState | null {
  if (version > MATCH_VERSION) return null;
  try {
    const state = replayEvents(terms, events);
    return hinted ? { ...state, assisted: true } : state;
  } catch {
    return null;
  }
}

interface Standing {
  readonly finished: boolean;
  readonly dealIndex: number;
  readonly totals: readonly number[];
}

export function standingOf(stored: StoredMatch): Standing | null {
  const match = stateOf(stored)?.match;
  if (!match) return null;
  const finished = winnersOf(match) !== null;
  return { finished, dealIndex: match.outcomes.length, totals: totalsOf(match) };
}

export function isFinished(stored: StoredMatch): boolean {
  return standingOf(stored)?.finished ?? false;
}

export async function playedOf(stored: StoredMatch): Promise<PlayedMatch | null> {
  const state = stateOf(stored);
  if (!state) return null;
  // Records bring their checks along, which the first deal should not wait for.
  const { recordOf } = await import('../../games/records.ts');
  const { terms, match, assisted } = state;
  const finishedDeals = match.deals.slice(0, match.outcomes.length);
  return {
    id: stored.id,
    terms,
    seat: personsSeat(terms),
    playedAt: stored.playedAt,
    records: finishedDeals.map((deal) => recordOf(terms.game, deal)),
    finished: winnersOf(match) !== null,
    assisted,
  };
}
