import websocket from '@fastify/websocket';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Hall } from '../../online/hall.ts';
import { TableError } from '../../online/protocol.ts';
import { sendError } from '../errors.ts';
import { SOCKET_MESSAGE, SOCKETS, SOCKETS_AN_ADDRESS } from '../limits.ts';
import { Connection } from './connection.ts';
import { tableIn } from './routes.ts';

const SERVICE_RESTART = 1012;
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

export async function addSocketRoute(api: FastifyInstance, hall: Hall): Promise<void> {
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

  const options = { maxPayload: SOCKET_MESSAGE, closeTimeout: CLOSING_MS };
  await api.register(websocket, {
    options,
    errorHandler: (_error, socket) => socket.terminate(),
    async preClose(): Promise<void> {
      for (const socket of api.websocketServer.clients) socket.close(SERVICE_RESTART);
    },
  });
  api.get('/tables/:id/socket', { websocket: true, preHandler: admit }, (socket, request) => {
    const address = request.ip;
    count(address, 1);
    socket.on('close', () => count(address, -1));
    new Connection(socket, hall, tableIn(request));
  });
}
