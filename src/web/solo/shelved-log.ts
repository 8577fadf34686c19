import type { EventLog } from '../../table/log.ts';
import { makeQueue } from '../../table/queue.ts';
import type { TableEvent } from '../../table/state.ts';
import type { Shelf, StoredMatch } from './shelf.ts';

/**
 * A match's events, kept on the shelf. When the shelf fails, play goes on in memory, and each
 * later event tries again to store the whole match.
 */
export class ShelvedLog implements EventLog {
  readonly #shelf: Shelf;
  readonly #now: () => number;
  readonly #inOrder = makeQueue();
  #match: StoredMatch;
  /** How many of this match's events the shelf is known to hold. */
  #storedEvents: number;

  constructor(match: StoredMatch, shelf: Shelf, now: () => number) {
    this.#match = match;
    this.#shelf = shelf;
    this.#now = now;
    this.#storedEvents = match.events.length;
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

  async #append(sequence: number, event: TableEvent): Promise<boolean> {
    if (sequence !== this.#match.events.length) return false;
    const next = { ...this.#match, events: [...this.#match.events, event], playedAt: this.#now() };
    try {
      const later = await this.#shelf.write(next, this.#storedEvents);
      if (!later) this.#storedEvents = next.events.length;
      else if (this.#adopt(later)) return false;
    } catch {
      // `saved` is now false, and the screen says so.
    }
    this.#match = next;
    return true;
  }

  async #readFrom(sequence: number): Promise<readonly TableEvent[]> {
    const stored = await this.#shelf.read(this.#match.id).catch(() => undefined);
    if (stored) this.#adopt(stored);
    return this.#match.events.slice(sequence);
  }

  /** Follows another tab, unless unsaved play has taken this one its own way. */
  #adopt(stored: StoredMatch): boolean {
    if (!this.saved || stored.events.length <= this.#storedEvents) return false;
    this.#match = stored;
    this.#storedEvents = stored.events.length;
    return true;
  }
}
