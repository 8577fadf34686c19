import { Journal, type Proposal } from '../../table/journal.ts';
import { TableError } from '../protocol.ts';
import { viewerSeat } from './access.ts';
import { WANTED_FOR_MS } from './limits.ts';
import type { LoggedEvent, OnlineEvent, UntimedEvent } from './log.ts';
import {
  applyOnlineEvent,
  isBotsAlone,
  isClosed,
  isOver,
  type OnlineTable,
  seatOf,
} from './online-table.ts';
import { dueAt, isDue, ownStep, routineStep, type Workplace } from './own-steps.ts';
import { takeSeatBack } from './playing.ts';
import type { Line, Presence } from './presence.ts';
import { type ViewedTable, viewOf } from './views.ts';
import { type Watcher, Watchers } from './watchers.ts';

/** The log no longer holds what was read from it, as after a restore. */
export class Rewound extends Error {}

export function loggedEventOf(
  table: string,
  state: OnlineTable,
  after: OnlineEvent | null,
): LoggedEvent {
  const { sequence, lastEvent: event, club } = state;
  const listedIn = club && !isOver(state) && !isClosed(state) ? club.id : null;
  return {
    table,
    sequence: sequence - 1,
    event,
    after,
    dueAt: dueAt(state),
    listedIn,
    botsAlone: isBotsAlone(state),
  };
}

/** One table in this server's memory. Other servers may have it too: the log is the truth. */
export class LiveTable {
  readonly id: string;
  readonly audience = new Watchers();
  readonly #host: Workplace;
  readonly #presence: Presence;
  readonly #journal: Journal<OnlineTable, OnlineEvent>;
  #shownWhereabouts = '';
  #advancing: Promise<void> | null = null;
  #isClosed = false;
  #wantedUntil = 0;

  constructor(id: string, state: OnlineTable, host: Workplace, presence: Presence) {
    this.id = id;
    this.#host = host;
    this.#presence = presence;
    this.#journal = new Journal(state, {
      apply: applyOnlineEvent,
      store: (_, next) => host.store.append(loggedEventOf(id, next, this.state.lastEvent)),
      readAfter: (state) => this.#readAfter(state),
      changed: () => this.#show(this.moment()),
      ownStep: async (state) => {
        const step = await this.#ownStep(state);
        return step && this.#dated(step);
      },
    });
  }

  get state(): OnlineTable {
    return this.#journal.state;
  }

  get isIdle(): boolean {
    return this.audience.isEmpty && this.#advancing === null;
  }

  moment(): ViewedTable {
    return { now: this.#host.now(), whereabouts: this.#presence.at(this.state) };
  }

  /** Resolves once the event is stored. Throws a `TableError` if it is refused. */
  async command(propose: Proposal<OnlineTable, UntimedEvent>): Promise<void> {
    try {
      if (await this.#commit(propose)) return;
    } catch (error) {
      if (!(error instanceof TableError)) throw error;
    }
    // Only the log can say that a request is wrong or needless: this server may be behind.
    await this.catchUp();
    await this.#commit(propose);
  }

  /** Brings the table up to date for one who shows this token, and gives them their seat back. */
  async greet(tokenHash: string | null): Promise<void> {
    await this.catchUp();
    if (viewerSeat(this.state, tokenHash) === null) return;
    this.notice(tokenHash);
    await this.#commit((state) => takeSeatBack(state, viewerSeat(state, tokenHash)));
  }

  /** Takes the steps that wait for nothing, so that a reader finds someone to act. */
  async settle(): Promise<void> {
    while (await this.#commit((state) => routineStep(state, this.#host.random)));
  }

  watch(watcher: Watcher, tokenHash: string | null, isInSight: boolean): Line {
    const seat = viewerSeat(this.state, tokenHash);
    const seated = seat === null ? null : tokenHash;
    this.notice(seated);
    this.showWhereabouts();
    this.audience.add(watcher, seated);
    const line = seated === null ? null : this.#presence.connect(seated, isInSight);
    if (this.#isClosed) this.audience.dismissAll();
    else watcher.show(viewOf(this.state, seat, this.moment()));
    return {
      heard: () => line?.heard(),
      end: () => {
        this.audience.remove(watcher);
        line?.end();
      },
    };
  }

  notice(tokenHash: string | null): void {
    if (tokenHash !== null && seatOf(this.state, tokenHash) !== null) {
      this.#presence.notice(tokenHash);
      this.#host.spareTime.notePeople();
    }
  }

  showWhereabouts(): void {
    if (this.audience.isEmpty) return;
    const moment = this.moment();
    if (moment.whereabouts.join() !== this.#shownWhereabouts) this.#show(moment);
  }

  /** Given the length of the log, it reads only if there is something new. */
  catchUp(length?: number): Promise<void> {
    return this.#journal.catchUp(({ sequence }) => length === undefined || sequence < length);
  }

  /** A table of bots alone plays only while it is wanted. */
  want(hasRoom: boolean): void {
    this.#wantedUntil = hasRoom ? this.#host.now() + WANTED_FOR_MS : 0;
    if (isBotsAlone(this.state)) this.advance();
  }

  /** Deals, lets the bots play and files the result, in the background. */
  advance(): void {
    if (this.#advancing || !this.#mayGoOn() || !isDue(this.state, this.#host.now())) return;
    const finish = (): void => {
      this.#advancing = null;
    };
    this.#advancing = this.#journal
      .advance()
      .finally(finish)
      .then(() => this.advance(), this.#host.report);
  }

  /** Resolves once its own work has ended. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.audience.dismissAll();
    await this.#advancing;
  }

  #mayGoOn(): boolean {
    return !this.#isClosed && (!isBotsAlone(this.state) || this.#host.now() < this.#wantedUntil);
  }

  async #ownStep(state: OnlineTable): ReturnType<typeof ownStep> {
    const step = (): ReturnType<typeof ownStep> => ownStep(this.id, state, this.#host);
    if (isBotsAlone(state)) return this.#host.spareTime.take(() => this.#mayGoOn(), step);
    return this.#isClosed ? null : step();
  }

  async #commit(propose: Proposal<OnlineTable, UntimedEvent>): Promise<boolean> {
    const result = await this.#journal.commit(this.#dated(propose));
    if (!result.ok) throw new TableError(result.error.code, result.error.message);
    if (result.value) this.advance();
    return result.value !== null;
  }

  #dated(propose: Proposal<OnlineTable, UntimedEvent>): Proposal<OnlineTable, OnlineEvent> {
    return (state) => {
      const happening = propose(state);
      return happening && { ...happening, at: this.#host.now() };
    };
  }

  async #readAfter({ sequence, lastEvent }: OnlineTable): Promise<OnlineEvent[]> {
    const [last, ...later] = await this.#host.store.readFrom(this.id, sequence - 1);
    if (JSON.stringify(last) === JSON.stringify(lastEvent)) return later;
    throw new Rewound('A table was set back to an earlier point');
  }

  #show(moment: ViewedTable): void {
    this.#shownWhereabouts = moment.whereabouts.join();
    this.audience.show(this.state, moment);
  }
}
