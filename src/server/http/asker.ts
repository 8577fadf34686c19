import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Asker } from '../work/fair-queue.ts';
import { whenClosed } from './closing.ts';

/** One visitor may have all the IPv6 addresses of a /64, so those count as one. */
export function addressOf({ ip }: { readonly ip: string | undefined }): string {
  return normalizeIP(ip ?? '');
}

export function askerOf(request: FastifyRequest, reply: FastifyReply): Asker {
  const gone = new AbortController();
  whenClosed(reply, () => gone.abort());
  return { address: addressOf(request), signal: gone.signal };
}
