import type { Choice } from '../engine/game.ts';
import type { Seat } from '../engine/seats.ts';
import type { Dealer } from '../table/own-event.ts';
import { snapshotOf } from '../table/snapshot.ts';
import { replayEvents, type TableState } from '../table/state.ts';
import { Table } from '../table/table.ts';
import type { SoloNews } from './news.ts';
import type { StoredLog } from './stored-log.ts';
import { personHasMoved, personsSeat } from './stored-match.ts';

export interface SessionHost extends Dealer {
  report(fault: unknown): void;
}

/** The person at one match's table. A tab has one for each match, however often it is joined. */
export class SoloSession {
  readonly #table: Table;
  readonly #log: StoredLog;
  readonly #seat: Seat;
  readonly #report: SessionHost['report'];
  #tell: (news: SoloNews) => void = () => {};

  private constructor(table: Table, log: StoredLog, report: SessionHost['report']) {
    this.#report = report;
    this.#table = table;
    this.#log = log;
    this.#seat = personsSeat(log.match.terms);
  }

  /** Throws if the log is damaged. */
  static async open(
    log: StoredLog,
    { random, think, report }: SessionHost,
    stored: () => void,
  ): Promise<SoloSession> {
    const changed = (state: TableState): void => {
      session.#show(state);
      stored();
    };
    const { terms, setups } = log.match;
    const table = await Table.open(terms, { log, setups, random, think, changed });
    const session = new SoloSession(table, log, report);
    return session;
  }

  /** From now on `tell` gets the table's state, and nobody else does. */
  async watch(tell: (news: SoloNews) => void): Promise<void> {
    this.#tell = () => {};
    await this.#table.catchUp();
    this.#tell = tell;
    for (const state of this.#statesWorthSeeing()) this.#show(state);
    void this.advance();
  }

  async act(decision: number, choice: Choice): Promise<boolean> {
    const { ok } = await this.#table.act(this.#seat, decision, choice);
    void this.advance();
    return ok;
  }

  async undo(decision: number): Promise<boolean> {
    return (await this.#table.undo(this.#seat, decision)).ok;
  }

  /** Marks the match as assisted, for good. */
  async noteHint(): Promise<void> {
    if (!this.#log.match.hinted) await this.#log.store({ hinted: true });
  }

  /** Follows other tabs, and lets the bots play until the person must act. */
  async advance(): Promise<void> {
    try {
      await this.#table.catchUp();
      await this.#table.advance();
    } catch (error) {
      this.#report(error);
      this.#tell({ problem: 'crash' });
    }
  }

  /** Until the person has moved in a new deal, they may not have seen how the last one ended. */
  #statesWorthSeeing(): TableState[] {
    const { state } = this.#table;
    const events = this.#log.match.events.slice(0, state.sequence);
    const dealt = events.findLastIndex(({ type }) => type === 'deal');
    if (dealt <= 0 || personHasMoved(state.terms, events.slice(dealt))) return [state];
    const lengths = Array.from({ length: events.length - dealt + 1 }, (_, step) => dealt + step);
    return lengths.map((length) => replayEvents(state.terms, events.slice(0, length)));
  }

  #show(state: TableState): void {
    const { hinted = false, origin = null } = this.#log.match;
    const snapshot = snapshotOf({ ...state, assisted: state.assisted || hinted }, this.#seat);
    if (snapshot) this.#tell({ snapshot, origin, terms: state.terms, saved: this.#log.saved });
  }
}
