import { TableError } from '../protocol.ts';
import { EvenPace } from './even-pace.ts';
import {
  EVENTS_IN_MEMORY,
  LONGEST_RETRY_MS,
  OVERDUE_AFTER_MS,
  UNASKED_TABLES_OF_BOTS,
  UNLOAD_AFTER_MS,
} from './limits.ts';
import { LiveTable, loggedEventOf, Rewound } from './live-table.ts';
import type { ServiceHost, TableOpening } from './log.ts';
import { type OnlineTable, replayOnlineEvents } from './online-table.ts';
import type { Workplace } from './own-steps.ts';
import type { Presence } from './presence.ts';
import { Replayer } from './replaying.ts';
import { SpareTime } from './spare-time.ts';

interface Loaded {
  readonly live: LiveTable;
  usedAt: number;
}

interface Setback {
  readonly since: number;
  readonly retryAt: number;
}

/** The tables in this server's memory: loaded when asked for, and let go when idle. */
export class LiveTables {
  readonly replayer: Replayer;
  readonly #host: Workplace;
  readonly #presence: Presence;
  readonly #loaded = new Map<string, Loaded>();
  readonly #loading = new Map<string, Promise<Loaded>>();
  readonly #setbacks = new Map<string, Setback>();
  #isClosed = false;
  #hasRoom = true;

  constructor(host: ServiceHost, presence: Presence) {
    this.#host = { ...host, evenPace: new EvenPace(host), spareTime: new SpareTime(host) };
    this.#presence = presence;
    this.replayer = new Replayer(host);
  }

  get count(): number {
    return this.#loaded.size;
  }

  /** Does nothing if the table exists. */
  async open(id: string, opening: TableOpening): Promise<void> {
    const state = replayOnlineEvents([{ ...opening, type: 'open', at: this.#host.now() }]);
    await this.#host.store.append(loggedEventOf(id, state, null));
    await this.use(id, (live) => live.advance());
  }

  async use<Value>(id: string, work: (live: LiveTable) => Value | Promise<Value>): Promise<Value> {
    for (;;) {
      const loaded = this.#loaded.get(id) ?? (await this.#load(id));
      loaded.usedAt = this.#host.now();
      loaded.live.want(this.#hasRoom);
      try {
        return await work(loaded.live);
      } catch (error) {
        if (!(error instanceof Rewound)) throw error;
        this.#unload(loaded.live);
      }
    }
  }

  /** As the log has it now. */
  stateOf(id: string): Promise<OnlineTable> {
    return this.use(id, async (live) => {
      await live.catchUp();
      return live.state;
    });
  }

  /** Another server says that a table's log has grown to this length. */
  wake(id: string, length: number): void {
    const live = this.#loaded.get(id)?.live;
    if (live && live.state.sequence < length) void this.#follow(live, length);
  }

  /** Mends whatever a lost notice, a failed write or a dead server has left. Call it often. */
  async sweep(): Promise<void> {
    const { store, now } = this.#host;
    const events = [...this.#loaded.values()].reduce(
      (sum, { live }) => sum + live.state.sequence,
      0,
    );
    const keptMs = events > EVENTS_IN_MEMORY ? 0 : UNLOAD_AFTER_MS;
    for (const { live, usedAt } of this.#loaded.values()) {
      if (live.isIdle && now() - usedAt >= keptMs) this.#unload(live);
      else live.showWhereabouts();
      if (!live.audience.isEmpty) live.want(this.#hasRoom);
    }

    const known = [...this.#loaded.values()].map(({ live }) => ({
      live,
      had: live.state.sequence,
    }));
    const lengths = await store.lengthsOf([...this.#loaded.keys()]);
    for (const { live, had } of known) {
      const length = lengths.get(live.id) ?? 0;
      if (length < had) this.#unload(live);
      else this.wake(live.id, length);
    }

    const overdue = await store.dueSince(now() - OVERDUE_AFTER_MS);
    const ofBots = await store.leftToBots();
    for (const id of this.#setbacks.keys()) {
      if (!overdue.includes(id) && !ofBots.includes(id)) this.#setbacks.delete(id);
    }
    if (ofBots.length > 0 || !this.#hasRoom) this.#hasRoom = await this.#host.hasRoom();
    const unasked = ofBots.filter((id) => (this.#setbacks.get(id)?.retryAt ?? 0) <= now());
    const chosen = [...overdue, ...unasked.slice(0, this.#hasRoom ? UNASKED_TABLES_OF_BOTS : 0)];
    await Promise.all(chosen.map((id) => this.#resume(id)));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#loaded.values()].map(({ live }) => live.close()));
  }

  /** Waits as long again as the table has been failing, so a damaged one does not fill the log. */
  async #resume(id: string): Promise<void> {
    const now = this.#host.now();
    const { since, retryAt } = this.#setbacks.get(id) ?? { since: now, retryAt: now };
    if (now < retryAt) return;
    try {
      await this.use(id, async (live) => {
        await live.catchUp();
        live.advance();
      });
      this.#setbacks.delete(id);
    } catch (error) {
      this.#setbacks.set(id, { since, retryAt: now + Math.min(now - since, LONGEST_RETRY_MS) });
      if (!(error instanceof TableError)) this.#host.report(error);
    }
  }

  async #follow(live: LiveTable, length: number): Promise<void> {
    try {
      await live.catchUp(length);
    } catch (error) {
      if (error instanceof Rewound) this.#unload(live);
      else this.#host.report(error);
    }
  }

  #load(id: string): Promise<Loaded> {
    const loading = this.#loading.get(id) ?? this.#read(id).finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  async #read(id: string): Promise<Loaded> {
    const live = new LiveTable(id, await this.#storedState(id), this.#host, this.#presence);
    if (this.#isClosed) await live.close();
    const loaded = { live, usedAt: this.#host.now() };
    this.#loaded.set(id, loaded);
    return loaded;
  }

  async #storedState(id: string): Promise<OnlineTable> {
    const events = await this.#host.store.readFrom(id, 0).catch((error) => {
      throw error instanceof SyntaxError ? this.#damaged(error) : error;
    });
    if (events.length === 0) throw new TableError('no-table', 'There is no table with this link');
    try {
      return await this.replayer.replay(events);
    } catch (error) {
      throw this.#damaged(error);
    }
  }

  #damaged(cause: unknown): TableError {
    this.#host.report(cause);
    return new TableError('damaged-table', 'What the server has stored of this table is damaged');
  }

  #unload(live: LiveTable): void {
    if (this.#loaded.get(live.id)?.live === live) this.#loaded.delete(live.id);
    void live.close();
  }
}
