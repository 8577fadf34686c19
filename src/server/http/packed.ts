// A long reply is kept gzipped, also for a client that must have it unpacked.
import { randomUUID } from 'node:crypto';
import { type FileHandle, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import { REPLY_IN_MEMORY, SMALL_BYTES } from '../common/limits.ts';

/** A short text as it is, or a long one gzipped: in memory, or in a file for its reader to remove. */
export type Packed = string | Uint8Array | { readonly file: string };

async function keep(gzipped: AsyncIterable<Buffer>): Promise<Packed> {
  const file = join(tmpdir(), `stikk-reply-${randomUUID()}`);
  const chunks: Buffer[] = [];
  let handle: FileHandle | undefined;
  let size = 0;
  try {
    for await (const chunk of gzipped) {
      chunks.push(chunk);
      size += chunk.length;
      if (size <= REPLY_IN_MEMORY) continue;
      handle ??= await open(file, 'wx', 0o600);
      await handle.writeFile(Buffer.concat(chunks.splice(0)));
    }
    return handle ? { file } : Buffer.concat(chunks);
  } catch (error) {
    await rm(file, { force: true });
    throw error;
  } finally {
    await handle?.close();
  }
}

export async function pack(pieces: AsyncGenerator<string>): Promise<Packed> {
  let start = '';
  while (start.length <= SMALL_BYTES) {
    const next = await pieces.next();
    if (next.done) return start;
    start += next.value;
  }
  const gzip = createGzip({ level: constants.Z_BEST_SPEED });
  gzip.write(start);
  return pipeline(pieces, gzip, keep);
}
