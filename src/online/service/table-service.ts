import type { Level } from '../../engine/bot.ts';
import type { Seat } from '../../engine/seats.ts';
import {
  type MoveCommand,
  type NewTable,
  type Phrase,
  type RecordsReply,
  type TableCommands,
  TableError,
  type TableReply,
} from '../protocol.ts';
import { assertHost, ownSeat, viewerSeat } from './access.ts';
import type { LiveTable } from './live-table.ts';
import { LiveTables } from './live-tables.ts';
import {
  assertSeatCount,
  chairFor,
  freeSeat,
  seatNamed,
  setTerms,
  sitDown,
  startPlay,
} from './lobby.ts';
import type { ClubTie, ServiceHost, UntimedEvent } from './log.ts';
import { isOver, type OnlineTable } from './online-table.ts';
import { callStandIn, makeMove, reissueToken, sayPhrase, takeSeatBack } from './playing.ts';
import { Presence, type Watcher } from './presence.ts';
import { recordsOf, replyOf } from './views.ts';

const REMATCH_ID_LENGTH = 32;

/** The table that a request names, and the token that it shows. */
export interface Caller {
  readonly table: string;
  readonly token: string | null;
}

export interface Watch {
  /** The other end has shown that it is alive. */
  heard(): void;
  end(): void;
}

/** Everything that can be asked of online tables. A refusal is a thrown `TableError`. */
export class TableService {
  readonly presence: Presence;
  readonly tables: LiveTables;
  readonly #host: ServiceHost;

  constructor(host: ServiceHost) {
    this.#host = host;
    this.presence = new Presence(host.now);
    this.tables = new LiveTables(host, this.presence);
  }

  async create(wanted: NewTable, club: ClubTie | null): Promise<{ id: string; hostToken: string }> {
    const { game, rules, seats, lobby } = wanted;
    assertSeatCount(game, seats);
    const [id, hostToken] = [this.#host.newSecret(), this.#host.newSecret()];
    const hostHash = this.#host.hashOf(hostToken);
    await this.tables.open(id, { game, rules, chairs: seats.map(chairFor), lobby, hostHash, club });
    return { id, hostToken };
  }

  read(caller: Caller): Promise<TableReply> {
    const hash = this.#hashOf(caller);
    return this.tables.use(caller.table, async (live) => {
      await live.greet(hash);
      // A full disk must not hide the table.
      await live.settle().catch(this.#host.report);
      return replyOf(live.state, viewerSeat(live.state, hash), live.moment());
    });
  }

  records({ table }: Caller): Promise<RecordsReply> {
    return this.tables.use(table, async (live) => {
      await live.catchUp();
      return recordsOf(live.state);
    });
  }

  watch(caller: Caller, watcher: Watcher, isHidden = false): Promise<Watch> {
    const hash = this.#hashOf(caller);
    return this.tables.use(caller.table, async (live) => {
      if (isHidden) await live.catchUp();
      else await live.greet(hash);
      live.notice(hash);
      live.showWhereabouts();
      live.watch(watcher, hash);
      return { heard: () => live.notice(hash), end: () => live.unwatch(watcher, hash) };
    });
  }

  sit({ table }: Caller, asked: TableCommands['seats'][0]): Promise<TableCommands['seats'][1]> {
    const { name, token = this.#host.newSecret() } = asked;
    const hash = this.#host.hashOf(token);
    return this.tables.use(table, async (live) => {
      await live.command((state) => {
        if (hash === state.hostHash) throw new TableError('conflict', 'The token is in use');
        return sitDown(state, name, hash);
      });
      live.notice(hash);
      return { seat: ownSeat(live.state, hash), token };
    });
  }

  leave(caller: Caller): Promise<void> {
    return this.#asSeat(caller, freeSeat);
  }

  move(caller: Caller, move: MoveCommand): Promise<void> {
    return this.#asSeat(caller, (state, seat) => makeMove(state, seat, move));
  }

  say(caller: Caller, phrase: Phrase): Promise<void> {
    return this.#asSeat(caller, (state, seat) => sayPhrase(state, seat, phrase, this.#host.now()));
  }

  comeBack(caller: Caller): Promise<void> {
    return this.#asSeat(caller, takeSeatBack);
  }

  /** The asker plays their own seat from now on, so bots never get the table to themselves. */
  async standIn(caller: Caller, absent: Seat): Promise<void> {
    await this.comeBack(caller);
    await this.#asSeat(caller, (state, seat, live) =>
      callStandIn(state, seat, absent, live.moment().whereabouts),
    );
  }

  /** Its id follows from this table's, so that all who ask get the same, even after a crash. */
  async rematch(caller: Caller): Promise<{ id: string }> {
    const { hashOf, stillTied } = this.#host;
    const id = hashOf(`rematch of ${caller.table}`).slice(0, REMATCH_ID_LENGTH);
    const state = await this.tables.use(caller.table, async (live) => {
      await live.catchUp();
      return live.state;
    });
    ownSeat(state, this.#hashOf(caller));
    if (!isOver(state)) throw new TableError('conflict', 'The match is not over');

    const { game, rules, chairs, hostHash } = state;
    const club = state.club && (await stillTied(state.club)) ? state.club : null;
    await this.tables.open(id, { game, rules, chairs, lobby: false, hostHash, club });
    await this.#asSeat(caller, ({ rematch }) => (rematch ? null : { type: 'rematch', table: id }));
    return { id };
  }

  setTerms(caller: Caller, terms: TableCommands['terms'][0]): Promise<void> {
    return this.#asHost(caller, (state) => setTerms(state, terms));
  }

  remove(caller: Caller, name: string): Promise<void> {
    return this.#asHost(caller, (state) => freeSeat(state, seatNamed(state, name)));
  }

  start(caller: Caller, level: Level): Promise<void> {
    return this.#asHost(caller, (state) => startPlay(state, level));
  }

  async reissue(caller: Caller, asked: TableCommands['reissue'][0]): Promise<{ token: string }> {
    const { name, token = this.#host.newSecret() } = asked;
    if (token === caller.token) throw new TableError('conflict', 'The token is in use');
    const hash = this.#host.hashOf(token);
    await this.#asHost(caller, (state) => reissueToken(state, seatNamed(state, name), hash));
    return { token };
  }

  #hashOf({ token }: Caller): string | null {
    return token === null ? null : this.#host.hashOf(token);
  }

  #asSeat(
    caller: Caller,
    propose: (state: OnlineTable, seat: Seat, live: LiveTable) => UntimedEvent | null,
  ): Promise<void> {
    const hash = this.#hashOf(caller);
    return this.tables.use(caller.table, (live) => {
      live.notice(hash);
      return live.command((state) => propose(state, ownSeat(state, hash), live));
    });
  }

  #asHost(caller: Caller, propose: (state: OnlineTable) => UntimedEvent | null): Promise<void> {
    const hash = this.#hashOf(caller);
    return this.tables.use(caller.table, (live) =>
      live.command((state) => {
        assertHost(state, hash);
        return propose(state);
      }),
    );
  }
}
