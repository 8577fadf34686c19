import type { WebSocket } from '@fastify/websocket';
import type { Watcher } from '../../online/audience.ts';
import type { Hall, Watch } from '../../online/hall.ts';
import {
  BEAT_MS,
  type Hello,
  type SocketMessage,
  TableError,
  type TableErrorCode,
  type TableView,
} from '../../online/protocol.ts';
import { UNREAD_BYTES } from '../limits.ts';
import { logFault } from '../log.ts';
import { helloSchema } from './requests.ts';

const POLICY_VIOLATION = 1008;
export const SERVICE_RESTART = 1012;
/** Beats that may go unanswered, so that a short tunnel ends no connection. */
const MISSED_BEATS = 2;
/** Each ping is answered, which would let a client pile up answers without reading them. */
const PINGS_A_BEAT = 20;

function helloIn(message: string): Hello {
  try {
    return helloSchema.parse(JSON.parse(message));
  } catch {
    throw new TableError('bad-request', 'The first message must be {"token": …}');
  }
}

/** One socket to one table: a hello comes in, and views go out. */
export class Connection implements Watcher {
  readonly #socket: WebSocket;
  #watch: Watch | null = null;
  #hasGreeted = false;
  #silentBeats = 0;
  #pings = 0;

  constructor(socket: WebSocket, hall: Hall, table: string) {
    this.#socket = socket;
    const beating = setInterval(() => this.#beat(), BEAT_MS);
    socket.on('close', () => {
      clearInterval(beating);
      this.#watch?.end();
    });
    socket.on('pong', () => {
      this.#silentBeats = 0;
      this.#watch?.heard();
    });
    socket.on('ping', () => {
      if (++this.#pings > PINGS_A_BEAT) socket.terminate();
    });
    socket.on('message', (hello) => {
      if (this.#hasGreeted) this.dismiss('bad-request');
      else void this.#join(hall, table, String(hello));
    });
  }

  show(table: TableView): void {
    this.#send({ type: 'table', table });
  }

  dismiss(code: TableErrorCode | null): void {
    if (code) this.#send({ type: 'refused', code });
    this.#socket.close(code ? POLICY_VIOLATION : SERVICE_RESTART);
  }

  async #join(hall: Hall, table: string, hello: string): Promise<void> {
    this.#hasGreeted = true;
    try {
      const { token, hidden } = helloIn(hello);
      this.#watch = await hall.watch({ table, token }, this, hidden);
      if (this.#socket.readyState !== this.#socket.OPEN) this.#watch.end();
    } catch (error) {
      if (!(error instanceof TableError)) logFault(error);
      this.dismiss(error instanceof TableError ? error.code : null);
    }
  }

  #beat(): void {
    this.#pings = 0;
    if (!this.#hasGreeted || this.#silentBeats++ >= MISSED_BEATS) {
      this.#socket.terminate();
    } else if (this.#socket.readyState === this.#socket.OPEN) {
      // The ping shows the server that the client lives. A page cannot see it, so it gets a beat.
      this.#socket.ping();
      this.#send({ type: 'beat' });
    }
  }

  /** A reader that falls far behind is cut off. It gets the present view when it comes back. */
  #send(message: SocketMessage): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    if (this.#socket.bufferedAmount > UNREAD_BYTES) this.#socket.terminate();
    else this.#socket.send(JSON.stringify(message));
  }
}
