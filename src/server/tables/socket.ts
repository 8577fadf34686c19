import { IncomingMessage } from 'node:http';
import websocket from '@fastify/websocket';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Hall } from '../../online/hall.ts';
import { TableError } from '../../online/protocol.ts';
import { sendError } from '../errors.ts';
import { SOCKET_MESSAGE, SOCKETS, SOCKETS_AN_ADDRESS } from '../limits.ts';
import { Connection, SERVICE_RESTART } from './connection.ts';
import { tableIn } from './routes.ts';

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

export function addSocketRoute(api: FastifyInstance, hall: Hall): void {
  const byAddress = new Map<string, number>();

  function count(address: string, change: number): void {
    const open = (byAddress.get(address) ?? 0) + change;
    if (open === 0) byAddress.delete(address);
    else byAddress.set(address, open);
  }

  async function admit(request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    if (!isOwnOrigin(request)) {
      sendError(reply, 403, 'wrong-origin', 'The page is from another site than the socket');
      return reply;
    }
    if ((byAddress.get(request.ip) ?? 0) >= SOCKETS_AN_ADDRESS) {
      throw new TableError(
        'too-many-requests',
        `An address may have ${SOCKETS_AN_ADDRESS} sockets`,
      );
    }
    if (api.websocketServer.clients.size >= SOCKETS) {
      throw new TableError('too-many-requests', `The server has its ${SOCKETS} sockets open`);
    }
    return undefined;
  }

  api.get('/tables/:id/socket', { websocket: true, preHandler: admit }, (socket, request) => {
    const address = request.ip;
    count(address, 1);
    socket.on('close', () => count(address, -1));
    new Connection(socket, hall, tableIn(request));
  });
}
