import { makeQueue } from '../table/journal.ts';
import type { TableEvent } from '../table/state.ts';
import type { EventLog } from '../table/table.ts';
import type { MatchStore, StoredMatch } from './stored-match.ts';

/**
 * A match's events, kept in the store. When the store fails, play goes on in memory, and each
 * later event tries again to store the whole match.
 */
export class StoredLog implements EventLog {
  readonly #store: MatchStore;
  readonly #now: () => number;
  readonly #inOrder = makeQueue();
  #match: StoredMatch;
  /** How many of this match's events the store is known to hold. */
  #storedEvents: number;

  constructor(match: StoredMatch, store: MatchStore, now: () => number, isNew: boolean) {
    this.#match = match;
    this.#store = store;
    this.#now = now;
    this.#storedEvents = isNew ? 0 : match.events.length;
  }

  get match(): StoredMatch {
    return this.#match;
  }

  get saved(): boolean {
    return this.#storedEvents === this.#match.events.length;
  }

  append(sequence: number, event: TableEvent): Promise<boolean> {
    return this.#inOrder(() => this.#append(sequence, event));
  }

  readFrom(sequence: number): Promise<readonly TableEvent[]> {
    return this.#inOrder(() => this.#readFrom(sequence));
  }

  /** Stores the match as it stands, or with the mark of a hint. */
  store(change: Pick<StoredMatch, 'hinted' | 'origin'> = {}): Promise<void> {
    return this.#inOrder(async () => {
      this.#match = { ...this.#match, ...change };
      await this.#write(this.#match);
    });
  }

  async #append(sequence: number, event: TableEvent): Promise<boolean> {
    if (sequence !== this.#match.events.length) return false;
    const next = { ...this.#match, events: [...this.#match.events, event], playedAt: this.#now() };
    const later = await this.#write(next);
    if (later && this.#adopt(later)) return false;
    this.#match = next;
    return true;
  }

  /** Returns what another tab has stored meanwhile, if it has. */
  async #write(match: StoredMatch): Promise<StoredMatch | null> {
    try {
      const later = await this.#store.write(match, this.#storedEvents);
      if (!later) this.#storedEvents = match.events.length;
      return later;
    } catch {
      // `saved` is false from the next event on, and the screen says so.
      return null;
    }
  }

  async #readFrom(sequence: number): Promise<readonly TableEvent[]> {
    const stored = await this.#store.read(this.#match.id).catch(() => undefined);
    if (stored?.hinted) this.#match = { ...this.#match, hinted: true };
    if (stored) this.#adopt(stored);
    return this.#match.events.slice(sequence);
  }

  /** Follows another tab, unless unsaved play has taken this one its own way. */
  #adopt(stored: StoredMatch): boolean {
    if (!this.saved || stored.events.length <= this.#storedEvents) return false;
    this.#match = { ...this.#match, ...stored };
    this.#storedEvents = stored.events.length;
    return true;
  }
}
