// What visitors may keep in the server's memory, and for how long.
import type { Socket } from 'node:net';
import { type Readable, Transform } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import {
  CONNECTIONS,
  LEAST_PACE,
  REPLY_MS,
  SMALL_BYTES,
  SMALL_IN_FLIGHT,
  UNCOUNTED_BYTES,
  UPLOADS_IN_FLIGHT,
} from '../common/limits.ts';
import { addressOf } from './asker.ts';
import { whenClosed } from './closing.ts';
import { sendError } from './errors.ts';
import { LongReplies } from './long-replies.ts';
import { Quota } from './quota.ts';

/** The system's own buffer takes a reply of this size at once. */
const BUFFERED_BYTES = 16 * 1024;

/** Throws if there is no room. */
function hold(quota: Quota, reply: FastifyReply, bytes: number): void {
  const address = addressOf(reply.request);
  quota.assertRoom(address, bytes);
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
  readonly longReplies = new LongReplies();
  readonly #pace: Pace;
  readonly #smallIn = new Quota(SMALL_IN_FLIGHT);
  /** Only what has come counts against others, as it costs nothing to announce a body. */
  readonly #announced = new Quota({ ...UPLOADS_IN_FLIGHT, inAll: Number.POSITIVE_INFINITY });
  readonly #arrived = new Quota(UPLOADS_IN_FLIGHT);
  readonly #smallOut = new Quota(SMALL_IN_FLIGHT);

  constructor(pace = LEAST_PACE) {
    this.#pace = pace;
  }

  get bytes(): { readonly in: number; readonly out: number } {
    return {
      in: this.#smallIn.total + this.#arrived.total,
      out: this.#smallOut.total + this.longReplies.bytes,
    };
  }

  /** Before a body is read. It is held until the reply has gone. */
  receive(request: FastifyRequest, reply: FastifyReply, body: Readable): Readable {
    const length = Number(request.headers['content-length'] ?? 0);
    const isChunked = request.headers['transfer-encoding'] !== undefined;
    const isCounted = length > UNCOUNTED_BYTES && length <= request.routeOptions.bodyLimit;
    if (!isChunked && !isCounted) return body;
    refuseIfStalled(request, reply, this.#pace);
    if (length > SMALL_BYTES) {
      this.#arrived.assertRoom(addressOf(request), length);
      hold(this.#announced, reply, length);
    }
    return this.#counted(reply, body);
  }

  /** Cuts off a reader that has stopped, or takes too long. */
  #timeReply(reply: FastifyReply): void {
    const cutOff = (): void => void reply.raw.destroy();
    // Node does not count the time as idle while a long write is moving.
    reply.raw.setTimeout?.(this.#pace.ms, cutOff);
    const late = setTimeout(cutOff, REPLY_MS);
    whenClosed(reply, () => clearTimeout(late));
  }

  watchReplies(app: FastifyInstance): void {
    app.addHook('onSend', (_request, reply, payload, done) => {
      const isLong = typeof payload === 'string' ? payload.length > BUFFERED_BYTES : payload;
      // The reply to a change is never refused, as the change has been made.
      if (isLong && typeof payload === 'string' && reply.request.method === 'GET') {
        hold(this.#smallOut, reply, payload.length);
      }
      if (isLong) this.#timeReply(reply);
      done(null, payload);
    });
  }

  /** The beginning of each body counts with the small ones, so those go on when uploads are many. */
  #counted(reply: FastifyReply, body: Readable): Readable {
    const address = addressOf(reply.request);
    const held: (() => void)[] = [];
    let [length, isOver] = [0, false];
    whenClosed(reply, () => {
      isOver = true;
      for (const giveBack of held) giveBack();
    });

    const count = (bytes: number): void => {
      length += bytes;
      if (isOver || length <= UNCOUNTED_BYTES) return;
      const quota = length > SMALL_BYTES ? this.#arrived : this.#smallIn;
      quota.assertRoom(address, bytes);
      held.push(quota.take(address, bytes));
    };
    const counter = new Transform({
      transform(chunk: Buffer, _encoding, done): void {
        try {
          count(chunk.length);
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
