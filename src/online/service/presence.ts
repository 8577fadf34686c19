import { seatsToAct } from '../../engine/match.ts';
import { TableError, type TableErrorCode, type TableView, type Whereabouts } from '../protocol.ts';
import {
  AWAY_AFTER_MS,
  GONE_AFTER_MS,
  IDLE_AFTER_MS,
  LEFT_AFTER_MS,
  SOCKETS_A_SEAT,
  SPECTATORS,
} from './limits.ts';
import { type OnlineTable, seatOf } from './online-table.ts';
import { type ViewedTable, viewOf } from './views.ts';

interface Visit {
  readonly began: number;
  readonly lastHeard: number;
  readonly hereUntil: number;
}

const KEY_PART = 10;

/** Short, as servers tell each other of thousands. */
function keyOf(table: string, tokenHash: string): string {
  return table.slice(0, KEY_PART) + tokenHash.slice(0, KEY_PART);
}

/** Who has been heard from lately, by this server or another. Nothing of it is stored. */
export class Presence {
  readonly #now: () => number;
  readonly #visits = new Map<string, Visit>();
  readonly #untold = new Set<string>();
  #listeningSince: number;

  constructor(now: () => number) {
    this.#now = now;
    this.#listeningSince = now();
  }

  notice(table: string, tokenHash: string): void {
    const key = keyOf(table, tokenHash);
    this.#untold.add(key);
    this.hear([key]);
  }

  /** The person's last socket on this server has closed. Other servers are not told. */
  noticeLeaving(table: string, tokenHash: string): void {
    const key = keyOf(table, tokenHash);
    const visit = this.#visits.get(key);
    if (!visit) return;
    const hereUntil = Math.min(visit.hereUntil, this.#now() + LEFT_AFTER_MS);
    this.#visits.set(key, { ...visit, hereUntil });
  }

  /** What `takeNews` gave on another server. */
  hear(keys: readonly string[]): void {
    const lastHeard = this.#now();
    for (const key of keys) {
      const began = this.#visits.get(key)?.began ?? lastHeard;
      this.#visits.set(key, { began, lastHeard, hereUntil: lastHeard + GONE_AFTER_MS });
    }
  }

  /** Those noticed since it was last called. */
  takeNews(): string[] {
    const news = [...this.#untold];
    this.#untold.clear();
    for (const [key, { lastHeard }] of this.#visits) {
      if (this.#now() - lastHeard >= AWAY_AFTER_MS) this.#visits.delete(key);
    }
    return news;
  }

  /** After a time without news from other servers, nobody is known to have been away. */
  startOver(): void {
    this.#listeningSince = this.#now();
  }

  /** By seat, and null where no person sits. */
  at(table: string, state: OnlineTable): (Whereabouts | null)[] {
    const awaited = state.table ? seatsToAct(state.table.match) : [];
    return state.chairs.map(({ tokenHash }, seat) => {
      if (tokenHash === null) return null;
      const visit = this.#visits.get(keyOf(table, tokenHash));
      return this.#judge(visit, awaited.includes(seat) ? state.movedAt : null);
    });
  }

  #judge(visit: Visit | undefined, awaitedSince: number | null): Whereabouts {
    const now = this.#now();
    if (!visit || now >= visit.hereUntil) {
      const silentSince = Math.max(visit?.lastHeard ?? 0, this.#listeningSince);
      return now - silentSince >= AWAY_AFTER_MS ? 'away' : 'gone';
    }
    const waited = awaitedSince === null ? 0 : now - Math.max(awaitedSince, visit.began);
    return waited >= IDLE_AFTER_MS ? 'away' : 'here';
  }
}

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

  has(tokenHash: string): boolean {
    return [...this.#watchers.values()].includes(tokenHash);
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
    let forSpectators: TableView | undefined;
    for (const [watcher, tokenHash] of this.#watchers) {
      const seat = seatOf(state, tokenHash);
      if (seat !== null) {
        watcher.show(viewOf(state, seat, moment));
      } else if (tokenHash !== null) {
        this.#dismiss(watcher, 'wrong-token');
      } else {
        forSpectators ??= viewOf(state, null, moment);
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
