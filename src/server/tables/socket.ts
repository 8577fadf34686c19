import { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { WebSocket } from '@fastify/websocket';
import websocket from '@fastify/websocket';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import {
  BEAT_MS,
  type Hello,
  type SocketMessage,
  TableError,
  type TableErrorCode,
  type TableView,
} from '../../online/protocol.ts';
import type { Line } from '../../online/service/presence.ts';
import type { TableService } from '../../online/service/table-service.ts';
import type { Watcher } from '../../online/service/watchers.ts';
import { SOCKET_MESSAGE, SOCKETS, SOCKETS_AN_ADDRESS, UNREAD_BYTES } from '../common/limits.ts';
import { logFault } from '../common/log.ts';
import { addressOf } from '../http/asker.ts';
import { sendError } from '../http/errors.ts';
import { Quota } from '../http/quota.ts';
import { helloSchema, tableIn } from './routes.ts';
import { tableMessage } from './table-message.ts';

const POLICY_VIOLATION = 1008;
const SERVICE_RESTART = 1012;
/** Beats that may go unanswered, so that a short tunnel ends no connection. */
const MISSED_BEATS = 2;
/** Each ping is answered, which would let a client pile up answers without reading them. */
const PINGS_A_BEAT = 20;

function textOf(message: SocketMessage): string {
  return JSON.stringify(message);
}

const BEAT = textOf({ type: 'beat' });

function helloIn(message: string): Hello {
  try {
    return helloSchema.parse(JSON.parse(message));
  } catch {
    throw new TableError('bad-request', 'The first message must be {"token": …}');
  }
}

/** One socket to one table: a hello comes in, and views go out. */
class SocketClient implements Watcher {
  readonly #socket: WebSocket;
  readonly #wire: Socket;
  #watch: Line | null = null;
  #hasGreeted = false;
  #silentBeats = 0;
  #pings = 0;

  constructor(socket: WebSocket, wire: Socket, service: TableService, table: string) {
    this.#socket = socket;
    this.#wire = wire;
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
      else void this.#join(service, table, String(hello));
    });
  }

  show(table: TableView): void {
    this.#send(tableMessage(table));
  }

  dismiss(code: TableErrorCode | null): void {
    if (code) this.#send(textOf({ type: 'refused', code }));
    this.#socket.close(code ? POLICY_VIOLATION : SERVICE_RESTART);
  }

  async #join(service: TableService, table: string, hello: string): Promise<void> {
    this.#hasGreeted = true;
    try {
      const { token, ...manner } = helloIn(hello);
      this.#watch = await service.watch({ table, token }, this, manner);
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
      this.#wire.cork();
      this.#socket.ping();
      this.#send(BEAT);
      this.#wire.uncork();
    }
  }

  /** A reader that falls far behind is cut off. It gets the present view when it comes back. */
  #send(message: string): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    if (this.#socket.bufferedAmount > UNREAD_BYTES) this.#socket.terminate();
    else this.#socket.send(message);
  }
}

const SOCKET_PATH = /^\/api\/tables\/[^/]+\/socket(\?|$)/;
/** For the other end to answer a closing, before it is cut off. */
const CLOSING_MS = 2000;

/** A program that is no browser sends no origin, and cannot be misled by another site. */
function isOwnOrigin({ headers: { origin }, host }: FastifyRequest): boolean {
  if (origin === undefined) return true;
  try {
    const { protocol, host: from } = new URL(origin);
    return from !== '' && from === new URL(`${protocol}//${host}`).host;
  } catch {
    return false;
  }
}

/**
 * Once anything listens for upgrades, Node hands it every request that offers one. Clients such
 * as Java's offer HTTP/2 on each, and must get an ordinary answer.
 */
export class PlainUnlessSocket extends IncomingMessage {
  // Declared only, as Node's constructor already sets it.
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && SOCKET_PATH.test(this.url ?? '');
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}

export async function acceptSockets(app: FastifyInstance): Promise<void> {
  const options = { maxPayload: SOCKET_MESSAGE, closeTimeout: CLOSING_MS };
  await app.register(websocket, {
    options,
    errorHandler: (_error, socket) => socket.terminate(),
    async preClose(): Promise<void> {
      for (const socket of app.websocketServer.clients) socket.close(SERVICE_RESTART);
    },
  });
}

export function addSocketRoute(api: FastifyInstance, service: TableService): void {
  const open = new Quota({ anAddress: SOCKETS_AN_ADDRESS, inAll: SOCKETS });

  async function admit(request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    if (!isOwnOrigin(request)) {
      sendError(reply, 403, 'wrong-origin', 'The page is from another site than the socket');
      return reply;
    }
    if (!open.hasRoom(addressOf(request), 1)) {
      const limits = `An address may have ${SOCKETS_AN_ADDRESS} sockets, and the server ${SOCKETS}`;
      throw new TableError('too-many-requests', limits);
    }
    return undefined;
  }

  api.get('/tables/:id/socket', { websocket: true, preHandler: admit }, (socket, request) => {
    socket.on('close', open.take(addressOf(request), 1));
    new SocketClient(socket, request.raw.socket, service, tableIn(request));
  });
}
