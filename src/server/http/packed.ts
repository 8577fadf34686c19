// A long reply is kept gzipped, also for a client that must have it unpacked.
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { constants, createGunzip, createGzip } from 'node:zlib';
import type { FastifyReply } from 'fastify';
import { SMALL_BYTES } from '../common/limits.ts';
import type { InFlight } from './in-flight.ts';

/** A short text as it is, or a long one gzipped. */
export type Packed = string | Uint8Array;

export async function pack(pieces: AsyncGenerator<string>): Promise<Packed> {
  let start = '';
  while (start.length <= SMALL_BYTES) {
    const next = await pieces.next();
    if (next.done) return start;
    start += next.value;
  }
  const gzip = createGzip({ level: constants.Z_BEST_SPEED });
  gzip.write(start);
  const source = Readable.from(pieces, { highWaterMark: 1 });
  const [packed] = await Promise.all([buffer(gzip), pipeline(source, gzip)]);
  return packed;
}

export function sendPacked(
  inFlight: InFlight,
  reply: FastifyReply,
  type: string,
  packed: Packed,
): FastifyReply {
  if (typeof packed === 'string') return reply.type(`${type}; charset=utf-8`).send(packed);
  const accepted = reply.request.headers['accept-encoding'] ?? '';
  const takesGzip = /\bgzip\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/.test(accepted);
  // Unpacking takes memory of its own.
  inFlight.holdReply(reply, packed.length + (takesGzip ? 0 : 2 * SMALL_BYTES));
  reply.type(`${type}; charset=utf-8`);
  if (takesGzip) return reply.header('content-encoding', 'gzip').send(packed);
  return reply.send(createGunzip().end(packed));
}
