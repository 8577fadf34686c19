import type { Level } from '../../engine/bot.ts';
import type { Seat } from '../../engine/seats.ts';
import type {
  Hello,
  MissedReply,
  MoveCommand,
  NewTable,
  Phrase,
  RecordsReply,
  TableCommands,
  TableReply,
} from '../protocol.ts';
import { TableError } from '../protocol.ts';
import { assertHost, ownSeat, viewerSeat } from './access.ts';
import { chairFor, isPerson, seatNamed } from './chairs.ts';
import { TABLES_OF_BOTS } from './limits.ts';
import type { LiveTable } from './live-table.ts';
import { LiveTables } from './live-tables.ts';
import { assertSeatCount, freeSeat, setTerms, sitDown, startPlay } from './lobby.ts';
import type { ClubTie, ServiceHost, UntimedEvent } from './log.ts';
import { missedIn, nothingMissed } from './missed.ts';
import type { OnlineTable } from './online-table.ts';
import { handOver, heirOf, offerSeat, reissueToken, rename, setFace, takeOver } from './people.ts';
import { callStandIn, makeMove, sayPhrase, setForced, takeSeatBack } from './playing.ts';
import { type Line, Presence } from './presence.ts';
import { changeThroughRematches, openRematch } from './rematches.ts';
import { recordsOf, replyOf } from './views.ts';
import type { Watcher } from './watchers.ts';

type Asked<Name extends keyof TableCommands> = TableCommands[Name][0];
type Change = (state: OnlineTable) => UntimedEvent | null;

/** The table that a request names, and the token that it shows. */
export interface Caller {
  readonly table: string;
  readonly token: string | null;
}

/** Everything that can be asked of online tables. A refusal is a thrown `TableError`. */
export class TableService {
  readonly presence: Presence;
  readonly tables: LiveTables;
  readonly now: () => number;
  readonly #host: ServiceHost;

  constructor(host: ServiceHost) {
    this.#host = host;
    this.now = host.now;
    this.presence = new Presence(host.now);
    this.tables = new LiveTables(host, this.presence);
  }

  async create(wanted: NewTable, club: ClubTie | null): Promise<{ id: string; hostToken: string }> {
    const { game, rules, seats, lobby, pace = 'live' } = wanted;
    assertSeatCount(game, seats);
    if (!seats.includes('human')) await this.#assertRoomForBots();
    const [id, hostToken] = [this.#host.newSecret(), this.#host.newSecret()];
    const hostHash = this.#host.hashOf(hostToken);
    const chairs = seats.map(chairFor);
    await this.tables.open(id, { game, rules, chairs, pace, lobby, hostHash, club });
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

  async records({ table }: Caller): Promise<RecordsReply> {
    return recordsOf(await this.tables.stateOf(table));
  }

  /** Unlike reading the table, this takes no seat back from a bot. */
  async missed(caller: Caller, after?: number): Promise<MissedReply> {
    const state = await this.tables.stateOf(caller.table);
    const seat = viewerSeat(state, this.#hashOf(caller));
    const { store } = this.#host;
    return (
      nothingMissed(state, seat, after) ??
      missedIn(await store.readFrom(caller.table, 0), seat, this.tables.replayer, after)
    );
  }

  watch(caller: Caller, watcher: Watcher, hello: Omit<Hello, 'token'> = {}): Promise<Line> {
    const hash = this.#hashOf(caller);
    return this.tables.use(caller.table, async (live) => {
      if (hello.hidden || hello.again) await live.catchUp();
      else await live.greet(hash);
      return live.watch(watcher, hash, !hello.hidden);
    });
  }

  sit({ table }: Caller, asked: Asked<'seats'>): Promise<TableCommands['seats'][1]> {
    const { name, token = this.#host.newSecret(), hostToken } = asked;
    const tokenHash = this.#host.hashOf(token);
    const hostHash = hostToken && this.#host.hashOf(hostToken);
    return this.tables.use(table, async (live) => {
      await live.command((state) =>
        sitDown(state, { name, tokenHash, hosts: hostHash === state.hostHash }),
      );
      live.notice(tokenHash);
      return { seat: ownSeat(live.state, tokenHash), token };
    });
  }

  leave(caller: Caller): Promise<void> {
    return this.#asSeat(caller, freeSeat);
  }

  move(caller: Caller, move: MoveCommand): Promise<void> {
    return this.#asSeat(caller, (state, seat) => makeMove(state, seat, move));
  }

  say(caller: Caller, phrase: Phrase): Promise<void> {
    return this.#asSeat(caller, (state, seat) => sayPhrase(state, seat, phrase, this.now()));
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

  setForced(caller: Caller, on: boolean): Promise<void> {
    return this.#asSeat(caller, (state, seat) => setForced(state, seat, on));
  }

  setFace(caller: Caller, { face }: Asked<'face'>): Promise<void> {
    return this.#asSeat(caller, (state, seat) => setFace(state, seat, face));
  }

  rename(caller: Caller, { name, seat }: Asked<'rename'>): Promise<void> {
    if (seat === undefined) return this.#asSeat(caller, (state, own) => rename(state, own, name));
    return this.#asHost(caller, (state) => rename(state, seat, name));
  }

  takeOver(caller: Caller): Promise<void> {
    return this.#asSeat(caller, (state, seat, live) =>
      takeOver(state, seat, live.moment().whereabouts, this.now()),
    );
  }

  async rematch(caller: Caller): Promise<{ id: string }> {
    const hash = this.#hashOf(caller);
    await this.tables.use(caller.table, (live) => live.notice(hash));
    return { id: await openRematch(this.tables, this.#host, caller.table, hash) };
  }

  setTerms(caller: Caller, terms: Asked<'terms'>): Promise<void> {
    return this.#asHost(caller, (state) => setTerms(state, terms));
  }

  remove(caller: Caller, name: string): Promise<void> {
    return this.#asHost(caller, (state) => freeSeat(state, seatNamed(state.chairs, name)));
  }

  async start(caller: Caller, level: Level): Promise<void> {
    const { table, chairs } = await this.tables.stateOf(caller.table);
    if (!table && !chairs.some(isPerson)) await this.#assertRoomForBots();
    return this.#asHost(caller, (state) => startPlay(state, level));
  }

  offer(caller: Caller, { seat, on }: Asked<'offer'>): Promise<void> {
    return this.#asHost(caller, (state) => offerSeat(state, seat, on));
  }

  handOver(caller: Caller, name: string | undefined): Promise<void> {
    return this.#asHostOfAll(caller, (state) => heirOf(state, name), handOver);
  }

  async reissue(caller: Caller, asked: Asked<'reissue'>): Promise<{ token: string }> {
    const { name, token = this.#host.newSecret() } = asked;
    const hash = this.#host.hashOf(token);
    await this.#asHostOfAll(
      caller,
      ({ chairs }) => seatNamed(chairs, name),
      (state, seat) => reissueToken(state, seat, hash),
    );
    return { token };
  }

  /** For the operator. Whoever hosted no longer does, and all keep their seats. */
  async replaceHost(table: string): Promise<string> {
    const token = this.#host.newSecret();
    const hostHash = this.#host.hashOf(token);
    await changeThroughRematches(this.tables, table, (state) =>
      state.hostHash === hostHash ? null : { type: 'host', seat: null, hostHash },
    );
    return token;
  }

  /** In a rematch, people keep their seats but perhaps not their names, so this table says who. */
  #asHostOfAll<Whom>(
    caller: Caller,
    choose: (state: OnlineTable) => Whom,
    propose: (state: OnlineTable, whom: Whom) => UntimedEvent | null,
  ): Promise<void> {
    const hash = this.#hashOf(caller);
    return changeThroughRematches(this.tables, caller.table, (state, first) => {
      assertHost(first, hash);
      assertHost(state, hash);
      return propose(state, choose(first));
    });
  }

  async #assertRoomForBots(): Promise<void> {
    if ((await this.#host.store.leftToBots()).length < TABLES_OF_BOTS) return;
    throw new TableError(
      'too-many-requests',
      `${TABLES_OF_BOTS} tables of bots alone are unfinished`,
    );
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

  #asHost(caller: Caller, propose: Change): Promise<void> {
    const hash = this.#hashOf(caller);
    return this.tables.use(caller.table, (live) =>
      live.command((state) => {
        assertHost(state, hash);
        return propose(state);
      }),
    );
  }
}
