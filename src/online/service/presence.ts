import { BEAT_MS, type Whereabouts } from '../protocol.ts';
import { AWAY_AFTER_MS, GONE_AFTER_MS, IDLE_AFTER_MS, LEFT_AFTER_MS } from './limits.ts';
import type { OnlineTable } from './online-table.ts';
import { mayBeReplaced } from './waiting.ts';

interface Visit {
  readonly began: number;
  readonly lastHeard: number;
  readonly hereUntil: number;
}

/** A person's socket. */
export interface Line {
  /** The other end has shown that it is alive. */
  heard(): void;
  end(): void;
}

const KEY_LENGTH = 16;
/** By then the open pages have connected again, and the other servers have told of theirs. */
const ALL_HEARD_MS = 1.5 * BEAT_MS;

/**
 * By the token alone, which goes with its person from a table to its rematch. Short, as servers
 * tell each other of thousands.
 */
function keyOf(tokenHash: string): string {
  return tokenHash.slice(0, KEY_LENGTH);
}

/** Stands for the person's pages that are in sight. */
function sightKeyOf(tokenHash: string): string {
  return `${keyOf(tokenHash)}!`;
}

/** Who has been heard from lately, by this server or another. Nothing of it is stored. */
export class Presence {
  readonly #now: () => number;
  readonly #visits = new Map<string, Visit>();
  readonly #untold = new Set<string>();
  /** How many are open on this server. */
  readonly #lines = new Map<string, number>();
  #listeningSince: number;

  constructor(now: () => number) {
    this.#now = now;
    this.#listeningSince = now();
  }

  notice(tokenHash: string): void {
    this.#notice(keyOf(tokenHash));
  }

  connect(tokenHash: string, isInSight: boolean): Line {
    const keys = isInSight ? [keyOf(tokenHash), sightKeyOf(tokenHash)] : [keyOf(tokenHash)];
    for (const key of keys) this.#lines.set(key, (this.#lines.get(key) ?? 0) + 1);
    const line = {
      heard: (): void => {
        for (const key of keys) this.#notice(key);
      },
      end: (): void => {
        for (const key of keys.splice(0)) this.#disconnect(key);
      },
    };
    line.heard();
    return line;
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

  /**
   * Whether the person has the table in sight. A server that has begun to listen since the moment
   * cannot know at first, and takes it that they have.
   */
  isLooking(tokenHash: string, since: number): boolean {
    const now = this.#now();
    const isUnknown = since < this.#listeningSince && now < this.#listeningSince + ALL_HEARD_MS;
    return isUnknown || now < (this.#visits.get(sightKeyOf(tokenHash))?.hereUntil ?? 0);
  }

  /** By seat, and null where no person sits. */
  at(state: OnlineTable): (Whereabouts | null)[] {
    const now = this.#now();
    return state.chairs.map(({ tokenHash }, seat) => {
      if (tokenHash === null) return null;
      const visit = this.#visits.get(keyOf(tokenHash));
      const wait = state.waits.find((each) => each.seat === seat);
      const isHere = visit !== undefined && now < visit.hereUntil;
      const isAway =
        state.pace === 'slow'
          ? wait !== undefined && mayBeReplaced(state, wait, now)
          : this.#isAway(visit, wait ? state.movedAt : null);
      if (isAway) return 'away';
      return isHere ? 'here' : 'gone';
    });
  }

  #isAway(visit: Visit | undefined, awaitedSince: number | null): boolean {
    const now = this.#now();
    if (!visit || now >= visit.hereUntil) {
      return now - Math.max(visit?.lastHeard ?? 0, this.#listeningSince) >= AWAY_AFTER_MS;
    }
    return awaitedSince !== null && now - Math.max(awaitedSince, visit.began) >= IDLE_AFTER_MS;
  }

  #notice(key: string): void {
    this.#untold.add(key);
    this.hear([key]);
  }

  /** Other servers are not told when a person's last socket on this one closes. */
  #disconnect(key: string): void {
    const left = (this.#lines.get(key) ?? 1) - 1;
    if (left > 0) {
      this.#lines.set(key, left);
      return;
    }
    this.#lines.delete(key);
    const visit = this.#visits.get(key);
    if (!visit) return;
    const hereUntil = Math.min(visit.hereUntil, this.#now() + LEFT_AFTER_MS);
    this.#visits.set(key, { ...visit, hereUntil });
  }
}
