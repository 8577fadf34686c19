import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { FastifyInstance } from 'fastify';
import { networkAddresses, routeTable } from './home-network.ts';

const EVERY_ADDRESS = ['0.0.0.0', '::'];
const DRAIN_MS = 9000;
const IDLE_CHECK_MS = 100;

/** Listens on the first of the ports that is free. */
export async function listen(
  app: FastifyInstance,
  host: string,
  ports: readonly number[],
): Promise<AddressInfo> {
  let failure: unknown;
  for (const port of ports) {
    try {
      await app.listen({ host, port });
      return app.server.address() as AddressInfo;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
      failure = error;
    }
  }
  throw failure;
}

/** Where a browser finds the server: from this machine first, then from the home network. */
export function urlsOf({ address, family, port }: AddressInfo): string[] {
  if (!EVERY_ADDRESS.includes(address)) {
    return [`http://${family === 'IPv6' ? `[${address}]` : address}:${port}/`];
  }
  const onNetwork = networkAddresses(networkInterfaces(), routeTable());
  return ['127.0.0.1', ...onNetwork].map((host) => `http://${host}:${port}/`);
}

/** Takes no more requests, and gives those under way a while to be answered. */
export async function drain(app: FastifyInstance): Promise<void> {
  // A connection that was busy at first would otherwise stay open, waiting for its next request.
  const closingIdle = setInterval(() => app.server.closeIdleConnections(), IDLE_CHECK_MS);
  const givingUp = setTimeout(() => app.server.closeAllConnections(), DRAIN_MS);
  await app.close();
  clearInterval(closingIdle);
  clearTimeout(givingUp);
}
