import type { GameTypes, Setup } from '../engine/game.ts';
import { totalsOf, winnersOf } from '../engine/match.ts';
import type { Seat } from '../engine/seats.ts';
import type { GameId } from '../games/list.ts';
import type { PlayedMatch } from '../table/played-match.ts';
import { replayEvents, type TableEvent, type TableState, type TableTerms } from '../table/state.ts';
import type { Origin } from './news.ts';

export const MATCH_VERSION = 1;

export interface StoredMatch {
  readonly version: number;
  readonly id: string;
  /** Only an index: the events are the truth. A line is never listed as a match. */
  readonly status: 'open' | 'finished' | 'line';
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  readonly playedAt: number;
  readonly terms: TableTerms;
  readonly events: readonly TableEvent[];
  /** True once a hint has been shown. */
  readonly hinted?: true;
  readonly origin?: Origin;
  /** The deals to be played, where they are set beforehand. */
  readonly setups?: readonly Setup[];
}

export type MatchStart = Omit<StoredMatch, 'version' | 'startedAt' | 'playedAt'>;

/** Where solo matches are kept. Any call may throw, if the browser refuses or is full. */
export interface MatchStore {
  read(id: string): Promise<StoredMatch | undefined>;
  list(status: StoredMatch['status']): Promise<StoredMatch[]>;
  listIds(status: StoredMatch['status']): Promise<string[]>;
  /**
   * Stores the match, unless more than `knownEvents` are stored: then it returns that match.
   * Either way the mark of a hint is kept.
   */
  write(match: StoredMatch, knownEvents: number): Promise<StoredMatch | null>;
  remove(id: string): Promise<void>;
}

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

interface Progress {
  readonly finished: boolean;
  readonly dealIndex: number;
  readonly totals: readonly number[];
}

export function progressOf(stored: StoredMatch): Progress | null {
  const match = stateOf(stored)?.match;
  if (!match) return null;
  const finished = winnersOf(match) !== null;
  return { finished, dealIndex: match.outcomes.length, totals: totalsOf(match) };
}

export function isFinished(stored: StoredMatch): boolean {
  return progressOf(stored)?.finished ?? false;
}

export async function playedOf(stored: StoredMatch): Promise<PlayedMatch | null> {
  const state = stateOf(stored);
  // Records bring their checks along, which the first deal should not wait for.
  return state && playedIn(stored, state, (await import('../games/formats.ts')).recordOf);
}

export function playedIn(
  stored: StoredMatch,
  state: TableState,
  recordOf: (game: GameId, deal: GameTypes['deal']) => object,
): PlayedMatch {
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

export function personsSeat({ players }: TableTerms): Seat {
  return players.findIndex(({ bot }) => bot === null);
}

export function personHasMoved(terms: TableTerms, events: readonly TableEvent[]): boolean {
  const seat = personsSeat(terms);
  return events.some((event) => event.type === 'action' && event.action.seat === seat);
}
