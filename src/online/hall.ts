import type { Level } from '../engine/bot.ts';
import type { Seat } from '../engine/seats.ts';
import { assertHost, ownSeat, viewerSeat } from './access.ts';
import type { Watcher } from './audience.ts';
import type { ClubTie, Happening } from './events.ts';
import type { HallHost } from './host.ts';
import type { LiveRoom } from './live-room.ts';
import {
  assertSeatCount,
  chairFor,
  freeSeat,
  seatNamed,
  setTerms,
  sitDown,
  startPlay,
} from './lobby.ts';
import { callStandIn, makeMove, reissueToken, sayPhrase, takeSeatBack } from './playing.ts';
import { Presence } from './presence.ts';
import {
  type Move,
  type NewTable,
  type Phrase,
  type RecordsReply,
  type TableCommands,
  TableError,
  type TableReply,
} from './protocol.ts';
import { isOver, type Room } from './room.ts';
import { Rooms } from './rooms.ts';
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
export class Hall {
  readonly presence: Presence;
  readonly rooms: Rooms;
  readonly #host: HallHost;

  constructor(host: HallHost) {
    this.#host = host;
    this.presence = new Presence(host.now);
    this.rooms = new Rooms(host, this.presence);
  }

  async create(wanted: NewTable, club: ClubTie | null): Promise<{ id: string; hostToken: string }> {
    const { game, rules, seats, lobby } = wanted;
    assertSeatCount(game, seats);
    const [id, hostToken] = [this.#host.newSecret(), this.#host.newSecret()];
    const hostHash = this.#host.hashOf(hostToken);
    await this.rooms.open(id, { game, rules, chairs: seats.map(chairFor), lobby, hostHash, club });
    return { id, hostToken };
  }

  read(caller: Caller): Promise<TableReply> {
    const hash = this.#hashOf(caller);
    return this.rooms.use(caller.table, async (live) => {
      await live.greet(hash);
      // A full disk must not hide the table.
      await live.settle().catch(this.#host.report);
      return replyOf(live.room, viewerSeat(live.room, hash), live.moment());
    });
  }

  records({ table }: Caller): Promise<RecordsReply> {
    return this.rooms.use(table, async (live) => {
      await live.catchUp();
      return recordsOf(live.room);
    });
  }

  watch(caller: Caller, watcher: Watcher, isHidden = false): Promise<Watch> {
    const hash = this.#hashOf(caller);
    return this.rooms.use(caller.table, async (live) => {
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
    return this.rooms.use(table, async (live) => {
      await live.command((room) => {
        if (hash === room.hostHash) throw new TableError('conflict', 'The token is in use');
        return sitDown(room, name, hash);
      });
      live.notice(hash);
      return { seat: ownSeat(live.room, hash), token };
    });
  }

  leave(caller: Caller): Promise<void> {
    return this.#asSeat(caller, freeSeat);
  }

  move(caller: Caller, move: Move): Promise<void> {
    return this.#asSeat(caller, (room, seat) => makeMove(room, seat, move));
  }

  say(caller: Caller, phrase: Phrase): Promise<void> {
    return this.#asSeat(caller, (room, seat) => sayPhrase(room, seat, phrase, this.#host.now()));
  }

  comeBack(caller: Caller): Promise<void> {
    return this.#asSeat(caller, takeSeatBack);
  }

  /** The asker plays their own seat from now on, so bots never get the table to themselves. */
  async standIn(caller: Caller, absent: Seat): Promise<void> {
    await this.comeBack(caller);
    await this.#asSeat(caller, (room, seat, live) =>
      callStandIn(room, seat, absent, live.moment().whereabouts),
    );
  }

  /** Its id follows from this table's, so that all who ask get the same, even after a crash. */
  async rematch(caller: Caller): Promise<{ id: string }> {
    const { hashOf, stillTied } = this.#host;
    const id = hashOf(`rematch of ${caller.table}`).slice(0, REMATCH_ID_LENGTH);
    const room = await this.rooms.use(caller.table, async (live) => {
      await live.catchUp();
      return live.room;
    });
    ownSeat(room, this.#hashOf(caller));
    if (!isOver(room)) throw new TableError('conflict', 'The match is not over');

    const { game, rules, chairs, hostHash } = room;
    const club = room.club && (await stillTied(room.club)) ? room.club : null;
    await this.rooms.open(id, { game, rules, chairs, lobby: false, hostHash, club });
    await this.#asSeat(caller, ({ rematch }) => (rematch ? null : { type: 'rematch', table: id }));
    return { id };
  }

  setTerms(caller: Caller, terms: TableCommands['terms'][0]): Promise<void> {
    return this.#asHost(caller, (room) => setTerms(room, terms));
  }

  remove(caller: Caller, name: string): Promise<void> {
    return this.#asHost(caller, (room) => freeSeat(room, seatNamed(room, name)));
  }

  start(caller: Caller, level: Level): Promise<void> {
    return this.#asHost(caller, (room) => startPlay(room, level));
  }

  async reissue(caller: Caller, asked: TableCommands['reissue'][0]): Promise<{ token: string }> {
    const { name, token = this.#host.newSecret() } = asked;
    if (token === caller.token) throw new TableError('conflict', 'The token is in use');
    const hash = this.#host.hashOf(token);
    await this.#asHost(caller, (room) => reissueToken(room, seatNamed(room, name), hash));
    return { token };
  }

  #hashOf({ token }: Caller): string | null {
    return token === null ? null : this.#host.hashOf(token);
  }

  #asSeat(
    caller: Caller,
    propose: (room: Room, seat: Seat, live: LiveRoom) => Happening | null,
  ): Promise<void> {
    const hash = this.#hashOf(caller);
    return this.rooms.use(caller.table, (live) => {
      live.notice(hash);
      return live.command((room) => propose(room, ownSeat(room, hash), live));
    });
  }

  #asHost(caller: Caller, propose: (room: Room) => Happening | null): Promise<void> {
    const hash = this.#hashOf(caller);
    return this.rooms.use(caller.table, (live) =>
      live.command((room) => {
        assertHost(room, hash);
        return propose(room);
      }),
    );
  }
}
