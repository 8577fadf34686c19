import type { Choice, Setup } from '../engine/game.ts';
import { needsDeal } from '../engine/match.ts';
import { accept, type Result, refuse } from '../engine/refusal.ts';
import type { Seat } from '../engine/seats.ts';
import { Journal } from './journal.ts';
import { botTurn, type Dealer, routineEvent } from './own-event.ts';
import {
  actionEvent,
  applyEvent,
  replayEvents,
  type TableEvent,
  type TableState,
  type TableTerms,
} from './state.ts';

/** Where a table's events are kept. Several tables may share one log, which settles their races. */
export interface EventLog<Event = TableEvent> {
  /** Stores the event as number `sequence`, from 0. False if another took that number first. */
  append(sequence: number, event: Event): Promise<boolean>;
  readFrom(sequence: number): Promise<readonly Event[]>;
}

export function memoryLog(): EventLog {
  const events: TableEvent[] = [];
  return {
    async append(sequence: number, event: TableEvent): Promise<boolean> {
      if (sequence !== events.length) return false;
      events.push(event);
      return true;
    },
    async readFrom(sequence: number): Promise<readonly TableEvent[]> {
      return events.slice(sequence);
    },
  };
}

/** What a table needs from wherever it runs. */
export interface TableHost extends Dealer {
  readonly log: EventLog;
  /** Dealt in order, in place of new shuffles. */
  readonly setups?: readonly Setup[] | undefined;
  /** Called for each new event, in order, once it is stored. */
  changed(state: TableState): void;
}

function presetDeal({ match }: TableState, { setups }: TableHost): TableEvent | null {
  const setup = setups?.[match.deals.length];
  return setup && needsDeal(match) ? { type: 'deal', setup } : null;
}

async function botEvent({ match, terms }: TableState, host: Dealer): Promise<TableEvent | null> {
  const bots = terms.players.map(({ bot }) => bot);
  const turn = botTurn(match, bots);
  return turn && actionEvent(turn.request.seat, await host.think(turn.level, turn.request));
}

/** One live match whose players are fixed from the start. */
export class Table {
  readonly #journal: Journal<TableState, TableEvent>;

  private constructor(opened: TableState, host: TableHost) {
    this.#journal = new Journal(opened, {
      apply: applyEvent,
      store: (event, next) => host.log.append(next.sequence - 1, event),
      readAfter: (state) => host.log.readFrom(state.sequence),
      changed: (state) => host.changed(state),
      async ownStep(state) {
        const event =
          presetDeal(state, host) ??
          routineEvent(state.match, host.random) ??
          (await botEvent(state, host));
        // If anything happened while a bot thought, its move is dropped and it thinks again.
        return event && ((latest) => (latest === state ? event : null));
      },
    });
  }

  /** Replays what the log already holds, without announcing it. Call `advance` to go on. */
  static async open(terms: TableTerms, host: TableHost): Promise<Table> {
    return new Table(replayEvents(terms, await host.log.readFrom(0)), host);
  }

  get state(): TableState {
    return this.#journal.state;
  }

  /** A person's move. `decision` is the number from the snapshot that it answers. */
  act(seat: Seat, decision: number, choice: Choice): Promise<Result<TableState>> {
    return this.#decide(seat, decision, actionEvent(seat, choice));
  }

  /** Takes back the seat's last move in this deal, and all that followed it. */
  undo(seat: Seat, decision: number): Promise<Result<TableState>> {
    return this.#decide(seat, decision, { type: 'undo', seat });
  }

  /** Takes in what other tables on the same log have stored. */
  catchUp(): Promise<void> {
    return this.#journal.catchUp();
  }

  /** Deals and lets the bots play, until a person must act or the match is over. */
  advance(): Promise<void> {
    return this.#journal.advance();
  }

  async #decide(seat: Seat, decision: number, event: TableEvent): Promise<Result<TableState>> {
    const result = await this.#journal.commit(({ decisions }) =>
      decisions[seat] === decision ? event : null,
    );
    if (!result.ok) return result;
    if (result.value) return accept(result.value);
    return refuse('stale-decision', 'The table has moved on since that decision was asked');
  }
}
