import type { Choice } from '../../../../engine/game.ts';
import { type Delivery, Guest } from '../../../../online/guest.ts';
import type {
  Hello,
  MoveCommand,
  SocketMessage,
  TableErrorCode,
  TableView,
} from '../../../../online/protocol.ts';
import { randomId } from '../../../platform/request.ts';
import { command } from './api.ts';
import { keepSocket } from './socket.ts';

/** `replaced` waits to be asked, or two tabs would take turns. `no-table` is final. */
export type LinkState =
  'connecting' | 'live' | 'lost' | 'busy' | 'replaced' | 'damaged' | 'no-table';

export interface Sent {
  readonly decision: number;
  readonly choice: Choice;
}

export interface ConnectionListener {
  show(view: TableView, rewound: boolean): void;
  link(state: LinkState): void;
  sent(move: Sent | null): void;
  tokenRefused(): void;
}

const BUSY_PAUSE_MS = 10_000;
/** A stored move that the socket has not shown by then gives away a dead socket. */
const ECHO_MS = 3000;
/** A person who opened the table longer ago than this, and got no answer, may have walked off. */
const ARRIVAL_MS = 30_000;
const NETWORK_EVENTS = ['online', 'offline'];

/** One viewer's tie to a table: views come over a socket, and moves go by HTTP. */
export class Connection {
  readonly #id: string;
  readonly #token: string | null;
  readonly #listener: ConnectionListener;
  readonly #guest: Guest;
  readonly #ended = new AbortController();
  #state: LinkState = 'connecting';
  #closeSocket = (): void => {};
  #retry: number | undefined;
  #sent: Sent | null = null;
  /** When the person came to the table, until the server has heard of it. */
  #arrivedAt: number | null = null;

  constructor(id: string, token: string | null, listener: ConnectionListener) {
    this.#id = id;
    this.#token = token;
    this.#listener = listener;
    this.#guest = new Guest({
      send: (move) => this.#send(move),
      wait: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
      newId: randomId,
      show: (view, rewound) => {
        if (view.snapshot?.decision !== this.#guest.answered) this.#setSent(null);
        listener.show(view, rewound);
      },
    });
    const { signal } = this.#ended;
    const wake = (): void => this.#wake();
    for (const event of NETWORK_EVENTS) window.addEventListener(event, wake, { signal });
    document.addEventListener('visibilitychange', () => this.#sightChanged(), { signal });
    this.reconnect();
  }

  /** At the person's wish, which takes their seat back from a bot. */
  reconnect(): void {
    this.#arrivedAt = Date.now();
    this.#connect();
  }

  async act(decision: number, choice: Choice): Promise<void> {
    const isOpen = this.#guest.view?.snapshot?.decision === decision;
    if (this.#sent || !isOpen) return;
    const sent = { decision, choice };
    this.#setSent(sent);
    const answer = await this.#guest.act(decision, choice);
    if (this.#sent !== sent || this.#ended.signal.aborted) return;
    if (answer !== 'stored') this.#setSent(null);
    // A refusal means that this screen was behind, so either way the table is read anew.
    const view = this.#guest.view;
    setTimeout(() => this.#guest.view === view && this.#wake(), ECHO_MS);
  }

  end(): void {
    this.#ended.abort();
    this.#guest.leave();
    this.#hangUp();
    this.#setSent(null);
  }

  #connect(): void {
    this.#hangUp();
    if (this.#state !== 'lost' && this.#state !== 'damaged') this.#setState('connecting');
    this.#closeSocket = keepSocket(this.#id, {
      opened: () => this.#greet(),
      heard: (message) => this.#hear(message),
      lost: () => this.#setState('lost'),
    });
  }

  #greet(): Hello {
    this.#guest.connected();
    const isArriving = this.#arrivedAt !== null && Date.now() - this.#arrivedAt < ARRIVAL_MS;
    return { token: this.#token, hidden: document.hidden, again: !isArriving };
  }

  /** The server is told either way, as it sends no notice to one who is looking. */
  #sightChanged(): void {
    this.#arrivedAt = document.hidden ? null : Date.now();
    this.#wake();
  }

  #wake(): void {
    const isFinal = this.#state === 'replaced' || this.#state === 'no-table';
    if (!isFinal && !this.#ended.signal.aborted) this.#connect();
  }

  #hangUp(): void {
    clearTimeout(this.#retry);
    this.#closeSocket();
  }

  #hear(message: SocketMessage): void {
    if (message.type === 'refused') this.#refused(message.code);
    if (message.type !== 'table') return;
    this.#arrivedAt = null;
    this.#setState('live');
    this.#guest.receive(message.table);
  }

  #refused(code: TableErrorCode): void {
    this.#hangUp();
    if (code === 'wrong-token') this.#listener.tokenRefused();
    else if (code === 'no-table') this.#setState('no-table');
    else if (code === 'conflict') this.#setState('replaced');
    else {
      this.#setState(code === 'damaged-table' ? 'damaged' : 'busy');
      this.#retry = window.setTimeout(() => this.#connect(), BUSY_PAUSE_MS);
    }
  }

  async #send(move: MoveCommand): Promise<Delivery> {
    const reply = await command(this.#id, 'actions', this.#token, move);
    if (reply.ok) return 'stored';
    return reply.failure === 'too-many-requests' ? 'unanswered' : (reply.failure as Delivery);
  }

  #setState(state: LinkState): void {
    this.#state = state;
    this.#listener.link(state);
  }

  #setSent(sent: Sent | null): void {
    this.#sent = sent;
    this.#listener.sent(sent);
  }
}
