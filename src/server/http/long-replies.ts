// Replies that take work to make and memory to hold. Those who want the same one share it.
import { createReadStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import type { FastifyReply } from 'fastify';
import { DOWNLOADS_IN_FLIGHT, REPLY_IN_MEMORY, SMALL_BYTES } from '../common/limits.ts';
import { logFault } from '../common/log.ts';
import type { Asker } from '../work/fair-queue.ts';
import { addressOf } from './asker.ts';
import { whenClosed } from './closing.ts';
import type { Packed } from './packed.ts';
import { Quota } from './quota.ts';

/** What each reader takes for itself, in buffers. */
const READER_BYTES = 2 * SMALL_BYTES;

export interface WantedReply {
  /** All that it depends on. */
  readonly edition: string;
  readonly type: string;
  make(asker: Asker): Promise<Packed>;
}

interface Shared {
  readonly packed: Promise<Packed>;
  /** Aborts when the last reader has gone. */
  readonly unwanted: AbortController;
  readers: number;
}

function onceAborted(signal: AbortSignal, tidy: () => unknown): void {
  if (signal.aborted) tidy();
  else signal.addEventListener('abort', tidy);
}

function takesGzip({ request }: FastifyReply): boolean {
  return /\bgzip\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/.test(request.headers['accept-encoding'] ?? '');
}

function unpacked(gzipped: Uint8Array | Readable): Readable {
  if (gzipped instanceof Uint8Array) return createGunzip().end(gzipped);
  return pipeline(gzipped, createGunzip(), () => {});
}

export class LongReplies {
  readonly #quota = new Quota(DOWNLOADS_IN_FLIGHT);
  readonly #readers = new Quota(DOWNLOADS_IN_FLIGHT);
  readonly #shared = new Map<string, Shared>();

  get bytes(): number {
    return this.#quota.total + this.#readers.total;
  }

  async send(reply: FastifyReply, wanted: WantedReply): Promise<FastifyReply> {
    const address = addressOf(reply.request);
    const shared = this.#shared.get(wanted.edition) ?? this.#begin(address, wanted);
    shared.readers++;
    whenClosed(reply, () => {
      if (--shared.readers === 0) shared.unwanted.abort();
    });

    const packed = await shared.packed;
    if (typeof packed === 'string') return reply.type(wanted.type).send(packed);
    if (shared.unwanted.signal.aborted) return reply.send();
    this.#readers.assertRoom(address, READER_BYTES);
    whenClosed(reply, this.#readers.take(address, READER_BYTES));
    const gzipped = 'file' in packed ? createReadStream(packed.file) : packed;
    reply.type(wanted.type);
    if (takesGzip(reply)) return reply.header('content-encoding', 'gzip').send(gzipped);
    return reply.send(unpacked(gzipped));
  }

  #begin(address: string, { edition, make }: WantedReply): Shared {
    const unwanted = new AbortController();
    const { signal } = unwanted;
    const packed = make({ address, signal }).then((made) => this.#hold(address, made, signal));
    const shared = { packed, unwanted, readers: 0 };
    const forget = (): unknown =>
      this.#shared.get(edition) === shared && this.#shared.delete(edition);
    this.#shared.set(edition, shared);
    onceAborted(signal, forget);
    packed.catch(forget);
    return shared;
  }

  /** It counts against the address that asked first. */
  #hold(address: string, packed: Packed, unwanted: AbortSignal): Packed {
    if (typeof packed === 'string') return packed;
    if ('file' in packed)
      onceAborted(unwanted, () => rm(packed.file, { force: true }).catch(logFault));
    const bytes = 'file' in packed ? REPLY_IN_MEMORY : packed.length;
    this.#quota.assertRoom(address, bytes);
    onceAborted(unwanted, this.#quota.take(address, bytes));
    return packed;
  }
}
