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
  readonly begunAt: number;
  bytes: number;
}

const MOST_BYTES = 16 * 2 ** 20;

export async function packPage(page: string): Promise<WrittenPage> {
  return { gzipped: await promisify(gzip)(page), etag: `W/"${hashOf(page)}"` };
}

/** The clock may have been set back. */
function ageOf({ begunAt }: Kept): number {
  return Math.abs(Date.now() - begunAt);
}

export class PageCache {
  /** By the page's id, and the one asked for longest ago first. */
  readonly #kept = new Map<string, Kept>();
  readonly #mostBytes: number;

  constructor(mostBytes = MOST_BYTES) {
    this.#mostBytes = mostBytes;
  }

  /**
   * Visitors who come while a page is being written wait for that one. One that is younger than
   * `restMs` is given even if it is of another edition.
   */
  get(
    id: string,
    edition: string,
    write: () => Promise<WrittenPage>,
    restMs = 0,
  ): Promise<WrittenPage> {
    const known = this.#kept.get(id);
    const willDo = known && (known.edition === edition || ageOf(known) < restMs);
    const kept = willDo ? known : this.#start(id, edition, write);
    this.#kept.delete(id);
    this.#kept.set(id, kept);
    return kept.page;
  }

  #start(id: string, edition: string, write: () => Promise<WrittenPage>): Kept {
    const kept = { edition, page: write(), begunAt: Date.now(), bytes: 0 };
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
      // The latest stays whatever its size, or every visit would write it anew.
      if (total > 0 && total + bytes > this.#mostBytes) this.#kept.delete(id);
      total += bytes;
    }
  }
}
