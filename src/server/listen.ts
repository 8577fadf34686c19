import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { FastifyInstance } from 'fastify';

const EVERY_ADDRESS = ['0.0.0.0', '::'];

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
  const onNetwork = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter((each) => each.family === 'IPv4' && !each.internal)
    .map((each) => each.address);
  return ['127.0.0.1', ...onNetwork].map((host) => `http://${host}:${port}/`);
}
