import { at } from '../cards/at.ts';
import type { Random } from '../cards/random.ts';
import type { BotLevel } from '../engine/bot.ts';
import type { Choice, Request } from '../engine/game.ts';
import { matchRequest, needsDeal, openDeal, shuffleNext } from '../engine/match.ts';
import { type Result, refuse, unwrap } from '../engine/refusal.ts';
import type { Seat } from '../engine/seats.ts';
import type { EventLog } from './log.ts';
import { makeQueue } from './queue.ts';
import {
  applyEvent,
  replayEvents,
  type TableEvent,
  type TableState,
  type TableTerms,
} from './state.ts';

/** What a table needs from wherever it runs. */
export interface TableHost {
  readonly log: EventLog;
  /** For shuffles only. */
  readonly random: Random;
  think(level: BotLevel, request: Request): Promise<Choice>;
  /** Called for each new event, in order, once it is stored. */
  changed(state: TableState): void;
}

/** One live match. Each change is checked, then stored, and only then announced. */
export class Table {
  readonly #host: TableHost;
  #state: TableState;
  readonly #inOrder = makeQueue();
  readonly #oneAdvanceAtATime = makeQueue();

  private constructor(state: TableState, host: TableHost) {
    this.#state = state;
    this.#host = host;
  }

  /** Replays what the log already holds, without announcing it. Call `advance` to go on. */
  static async open(terms: TableTerms, host: TableHost): Promise<Table> {
    return new Table(replayEvents(terms, await host.log.readFrom(0)), host);
  }

  get state(): TableState {
    return this.#state;
  }

  /** A person's move. `decision` is the number from the snapshot that it answers. */
  act(seat: Seat, decision: number, choice: Choice): Promise<Result<TableState>> {
    const action = 'card' in choice ? { seat, card: choice.card } : { seat, cards: choice.cards };
    return this.#decide(seat, decision, { type: 'action', action });
  }

  /** Takes back the seat's last move in this deal, and all that followed it. */
  undo(seat: Seat, decision: number): Promise<Result<TableState>> {
    return this.#decide(seat, decision, { type: 'undo', seat });
  }

  /** Takes in what other tables on the same log have stored. */
  catchUp(): Promise<void> {
    return this.#inOrder(() => this.#readNewEvents());
  }

  /** Deals and lets the bots play, until a person must act or the match is over. */
  advance(): Promise<void> {
    return this.#oneAdvanceAtATime(() => this.#playOwnEvents());
  }

  #decide(seat: Seat, decision: number, event: TableEvent): Promise<Result<TableState>> {
    return this.#commit(event, (state) => state.decisions[seat] === decision);
  }

  async #playOwnEvents(): Promise<void> {
    for (;;) {
      const state = this.#state;
      const event = await this.#ownEvent(state);
      if (event) {
        // If anything happened while a bot thought, its move is dropped and it thinks again.
        const result = await this.#commit(event, (latest) => latest === state);
        if (!result.ok && result.error.code !== 'stale-decision') unwrap(result);
      } else if (state === this.#state) {
        return;
      }
    }
  }

  async #ownEvent({ match, terms }: TableState): Promise<TableEvent | null> {
    if (needsDeal(match)) return { type: 'deal', setup: shuffleNext(match, this.#host.random) };
    const deal = openDeal(match);
    if (!deal) return null;

    for (const [seat, { bot }] of terms.players.entries()) {
      const request = matchRequest(match, seat);
      if (!request) continue;
      if (match.game.isDecided(deal)) {
        return { type: 'action', action: { seat, card: at(request.legal, 0) } };
      }
      if (bot)
        return { type: 'action', action: { ...(await this.#host.think(bot, request)), seat } };
    }
    return null;
  }

  #commit(
    event: TableEvent,
    isCurrent: (state: TableState) => boolean,
  ): Promise<Result<TableState>> {
    return this.#inOrder(async () => {
      while (isCurrent(this.#state)) {
        const next = applyEvent(this.#state, event);
        if (!next.ok) return next;
        if (await this.#host.log.append(this.#state.sequence, event)) {
          this.#announce(next.value);
          return next;
        }
        await this.#readNewEvents();
      }
      return refuse('stale-decision', 'The table has moved on since that decision was asked');
    });
  }

  async #readNewEvents(): Promise<void> {
    for (const event of await this.#host.log.readFrom(this.#state.sequence)) {
      this.#announce(unwrap(applyEvent(this.#state, event)));
    }
  }

  #announce(state: TableState): void {
    this.#state = state;
    this.#host.changed(state);
  }
}
