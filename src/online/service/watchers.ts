import { TableError, type TableErrorCode, type TableView } from '../protocol.ts';
import { SOCKETS_A_SEAT, SPECTATORS } from './limits.ts';
import { type OnlineTable, seatOf } from './online-table.ts';
import { type ViewedTable, viewsOf } from './views.ts';

/** The server's end of a socket. Neither method may throw. */
export interface Watcher {
  show(view: TableView): void;
  /** Closes it. Without a reason, the client connects again. */
  dismiss(reason: TableErrorCode | null): void;
}

/** Those who watch one table. Each socket counts by itself, so an old one's end harms no other. */
export class Watchers {
  /** With the hash of a seat's token, or null for a spectator; oldest first. */
  readonly #watchers = new Map<Watcher, string | null>();

  get isEmpty(): boolean {
    return this.#watchers.size === 0;
  }

  add(watcher: Watcher, tokenHash: string | null): void {
    const alike = [...this.#watchers].filter(([, hash]) => hash === tokenHash);
    if (tokenHash === null && alike.length >= SPECTATORS) {
      throw new TableError('too-many-requests', `A table takes ${SPECTATORS} spectators`);
    }
    const [oldest] = alike;
    if (tokenHash !== null && oldest && alike.length >= SOCKETS_A_SEAT) {
      this.#dismiss(oldest[0], 'conflict');
    }
    this.#watchers.set(watcher, tokenHash);
  }

  remove(watcher: Watcher): void {
    this.#watchers.delete(watcher);
  }

  show(state: OnlineTable, moment: ViewedTable): void {
    if (this.isEmpty) return;
    const viewFor = viewsOf(state, moment);
    let forSpectators: TableView | undefined;
    for (const [watcher, tokenHash] of this.#watchers) {
      const seat = seatOf(state, tokenHash);
      if (seat !== null) {
        watcher.show(viewFor(seat));
      } else if (tokenHash !== null) {
        this.#dismiss(watcher, 'wrong-token');
      } else {
        forSpectators ??= viewFor(null);
        watcher.show(forSpectators);
      }
    }
  }

  dismissAll(): void {
    for (const watcher of this.#watchers.keys()) this.#dismiss(watcher, null);
  }

  #dismiss(watcher: Watcher, reason: TableErrorCode | null): void {
    this.remove(watcher);
    watcher.dismiss(reason);
  }
}
