// The public pages as last written, so that a visit to a large club costs two small queries.
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { hashOf } from '../common/secrets.ts';

export interface WrittenPage {
  readonly gzipped: Buffer;
  readonly etag: string;
}

interface Kept {
  /** All that the page depends on. */
  readonly edition: string;
  readonly page: Promise<WrittenPage>;
  bytes: number;
}

const MOST_BYTES = 64 * 2 ** 20;

async function packed(page: string): Promise<WrittenPage> {
  return { gzipped: await promisify(gzip)(page), etag: `W/"${hashOf(page)}"` };
}

export class PageCache {
  /** By the page's id, and the one asked for longest ago first. */
  readonly #kept = new Map<string, Kept>();
  readonly #mostBytes: number;

  constructor(mostBytes = MOST_BYTES) {
    this.#mostBytes = mostBytes;
  }

  /** Visitors who come while a page is being written wait for that one. */
  get(id: string, edition: string, write: () => Promise<string>): Promise<WrittenPage> {
    const known = this.#kept.get(id);
    const kept = known?.edition === edition ? known : this.#start(id, edition, write);
    this.#kept.delete(id);
    this.#kept.set(id, kept);
    return kept.page;
  }

  #start(id: string, edition: string, write: () => Promise<string>): Kept {
    const kept = { edition, page: write().then(packed), bytes: 0 };
    kept.page.then(
      ({ gzipped }) => {
        kept.bytes = gzipped.length;
        this.#trim();
      },
      () => this.#kept.delete(id),
    );
    return kept;
  }

  #trim(): void {
    let total = 0;
    for (const [id, { bytes }] of [...this.#kept].reverse()) {
      total += bytes;
      if (total > this.#mostBytes) this.#kept.delete(id);
    }
  }
}
