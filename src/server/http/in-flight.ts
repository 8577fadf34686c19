// What visitors may keep in the server's memory, and for how long.
import type { Socket } from 'node:net';
import { type Readable, Transform } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { ClubError } from '../../club/ledger/ledger.ts';
import {
  CONNECTIONS,
  DOWNLOADS_IN_FLIGHT,
  LEAST_PACE,
  REPLY_MS,
  SMALL_BYTES,
  SMALL_IN_FLIGHT,
  UNCOUNTED_BYTES,
  UPLOADS_IN_FLIGHT,
} from '../common/limits.ts';
import { addressOf } from './asker.ts';
import { sendError } from './errors.ts';
import { Quota } from './quota.ts';

/** The system's own buffer takes a reply of this size at once. */
const BUFFERED_BYTES = 16 * 1024;

function whenClosed(reply: FastifyReply, tidy: () => void): void {
  // A reply that waits behind another on its connection is never closed if that is lost.
  const { socket } = reply.request.raw;
  function once(): void {
    reply.raw.off('close', once);
    socket.off('close', once);
    tidy();
  }
  if (reply.raw.destroyed || socket.destroyed) tidy();
  else for (const each of [reply.raw, socket]) each.once('close', once);
}

/** Throws if there is no room. */
function hold(quota: Quota, reply: FastifyReply, bytes: number): void {
  const address = addressOf(reply.request);
  if (!quota.hasRoom(address, bytes)) {
    throw new ClubError('too-many-requests', 'Too much is on its way to or from the server');
  }
  whenClosed(reply, quota.take(address, bytes));
}

function refuseIfStalled({ raw }: FastifyRequest, reply: FastifyReply, pace: Pace): void {
  let before = raw.socket.bytesRead;
  const looking = setInterval(() => {
    const { bytesRead } = raw.socket;
    if (raw.complete || reply.sent) clearInterval(looking);
    else if (bytesRead - before < pace.bytes) {
      sendError(
        reply.header('connection', 'close'),
        408,
        'too-slow',
        'The body has stopped coming',
      );
    }
    before = bytesRead;
  }, pace.ms);
  whenClosed(reply, () => clearInterval(looking));
}

type Pace = typeof LEAST_PACE;

export class InFlight {
  readonly #pace: Pace;
  readonly #smallIn = new Quota(SMALL_IN_FLIGHT);
  readonly #largeIn = new Quota(UPLOADS_IN_FLIGHT);
  readonly #smallOut = new Quota(SMALL_IN_FLIGHT);
  readonly #largeOut = new Quota(DOWNLOADS_IN_FLIGHT);

  constructor(pace = LEAST_PACE) {
    this.#pace = pace;
  }

  get bytes(): { readonly in: number; readonly out: number } {
    return {
      in: this.#smallIn.total + this.#largeIn.total,
      out: this.#smallOut.total + this.#largeOut.total,
    };
  }

  /** Before a body is read. It is held until the reply has gone. */
  receive(request: FastifyRequest, reply: FastifyReply, body: Readable): Readable {
    const length = Number(request.headers['content-length'] ?? 0);
    const isChunked = request.headers['transfer-encoding'] !== undefined;
    if (!isChunked && (length <= UNCOUNTED_BYTES || length > request.routeOptions.bodyLimit))
      return body;
    refuseIfStalled(request, reply, this.#pace);
    if (isChunked) return this.#counted(request, reply, body);
    hold(length > SMALL_BYTES ? this.#largeIn : this.#smallIn, reply, length);
    return body;
  }

  /** For a reply that is ready. Throws if there is no room for it. */
  holdReply(reply: FastifyReply, bytes: number): void {
    if (bytes > BUFFERED_BYTES)
      hold(bytes > SMALL_BYTES ? this.#largeOut : this.#smallOut, reply, bytes);
  }

  /** Cuts off a reader that has stopped, or takes too long. */
  timeReply(reply: FastifyReply): void {
    const cutOff = (): void => void reply.raw.destroy();
    // Node does not count the time as idle while a long write is moving.
    reply.raw.setTimeout?.(this.#pace.ms, cutOff);
    const late = setTimeout(cutOff, REPLY_MS);
    whenClosed(reply, () => clearTimeout(late));
  }

  watchReplies(app: FastifyInstance): void {
    app.addHook('onSend', (_request, reply, payload, done) => {
      const isText = typeof payload === 'string';
      if (isText && reply.request.method === 'GET') this.holdReply(reply, payload.length);
      if (isText ? payload.length > BUFFERED_BYTES : payload) this.timeReply(reply);
      done(null, payload);
    });
  }

  /** A body of unknown length counts as the largest of its kind that it may yet be. */
  #counted(request: FastifyRequest, reply: FastifyReply, body: Readable): Readable {
    const steps: [number, Quota, number][] = [
      [UNCOUNTED_BYTES, this.#smallIn, SMALL_BYTES],
      [SMALL_BYTES, this.#largeIn, request.routeOptions.bodyLimit],
    ];
    let length = 0;
    const counter = new Transform({
      transform(chunk: Buffer, _encoding, done): void {
        const before = length;
        length += chunk.length;
        try {
          for (const [from, quota, bytes] of steps) {
            if (before <= from && length > from) hold(quota, reply, bytes);
          }
          done(null, chunk);
        } catch (refusal) {
          done(refusal as Error);
        }
      },
    });
    body.on('error', (error) => counter.destroy(error));
    return body.pipe(counter.on('error', () => {}));
  }
}

/** An idle connection takes memory and a file too. Behind a proxy, all come from one address. */
export function limitConnections(app: FastifyInstance, isBehindProxy: boolean): void {
  app.server.maxConnections = CONNECTIONS.inAll;
  if (isBehindProxy) return;
  const open = new Quota(CONNECTIONS);
  app.server.on('connection', (socket: Socket) => {
    const address = addressOf({ ip: socket.remoteAddress });
    if (open.hasRoom(address, 1)) socket.once('close', open.take(address, 1));
    else socket.destroy();
  });
}
