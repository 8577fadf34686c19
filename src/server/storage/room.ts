// How much more may be stored: in all, and by one address in a day.

import { statfs } from 'node:fs/promises';
import { sql } from 'kysely';
import { ClubError } from '../../club/ledger/ledger.ts';
import { DAY_MS } from '../../input/time.ts';
import {
  DEFAULT_STORAGE_MB,
  DISK_RESERVE,
  SMALL_THINGS_A_DAY,
  STORAGE_A_DAY,
} from '../common/limits.ts';
import { dataFolderOf } from '../db/connect.ts';
import type { Queries } from '../db/engine.ts';
import type { Database } from './database.ts';

const MEASURED_FOR_MS = 5000;
const LARGE_BYTES = 1_000_000;
const ADDRESSES_KEPT = 50_000;

const ON_SQLITE = sql<{ bytes: number }>`
  select (page_count - freelist_count) * page_size as bytes
  from pragma_page_count, pragma_freelist_count, pragma_page_size`;
// Its files do not shrink when rows are deleted, so their size would say nothing of the room.
const ON_POSTGRES = sql<{ bytes: string }>`
  select (select coalesce(sum(1000.0 + history + characters), 0) from clubs)
    + (select coalesce(sum(events) * 250, 0) from online_tables)
    + (select coalesce(sum(octet_length(pad)), 0) from live_pads) as bytes`;

export async function usedBytes(db: Queries, kind: Database['kind']): Promise<number> {
  const { rows } = await (kind === 'sqlite' ? ON_SQLITE : ON_POSTGRES).execute(db);
  return Number(rows[0]?.bytes);
}

async function freeOnDisk({ kind, location }: Database): Promise<number> {
  const disk = kind === 'sqlite' ? await statfs(dataFolderOf(location)).catch(() => null) : null;
  if (!disk?.blocks) return Number.POSITIVE_INFINITY;
  const reserve = Math.min(DISK_RESERVE, (disk.blocks * disk.bsize) / 20);
  return disk.bavail * disk.bsize - reserve;
}

export function noRoom(): ClubError {
  return new ClubError('storage-full', 'The server has no room for anything new');
}

/** An address has an allowance for each, so an import never stands in the way of a match. */
type Size = 'large' | 'small';

interface Spending {
  readonly until: number;
  bytes: number;
}

export class StorageRoom {
  readonly mostBytes: number;
  readonly #database: Database;
  readonly #now: () => number;
  /** The oldest comes first. */
  readonly #spent = new Map<string, Spending>();
  #left = Number.POSITIVE_INFINITY;
  #measuredAt = Number.NEGATIVE_INFINITY;

  constructor(database: Database, now: () => number, megabytes = DEFAULT_STORAGE_MB) {
    this.#database = database;
    this.#now = now;
    this.mostBytes = megabytes * 1_000_000;
  }

  /** As last measured. */
  get isUsedUp(): boolean {
    return this.#left <= 0;
  }

  async measure(): Promise<void> {
    if (Math.abs(this.#now() - this.#measuredAt) < MEASURED_FOR_MS) return;
    this.#measuredAt = this.#now();
    const database = this.#database;
    const used = await database.read((db) => usedBytes(db, database.kind));
    this.#left = Math.min(this.mostBytes - used, await freeOnDisk(database));
  }

  /** Why the address may store nothing new, if it may not. */
  async #refusalOfNew(address: string, size: Size): Promise<ClubError | null> {
    await this.measure();
    return this.isUsedUp ? noRoom() : this.refusalOfMore(address, size);
  }

  /** For what belongs to a match under way, and goes on when the server's room is used up. */
  refusalOfMore(address: string, size: Size): ClubError | null {
    const spent = this.#spent.get(`${size} ${address}`);
    const share = Math.min(Math.max(this.#left / 4, STORAGE_A_DAY.least), STORAGE_A_DAY.most);
    const allowed = size === 'small' ? SMALL_THINGS_A_DAY : share;
    if (!spent || spent.bytes < allowed || spent.until <= this.#now()) return null;
    const retryAfter = Math.ceil((spent.until - this.#now()) / 1000);
    const message = 'This address has stored as much as it may in a day';
    return new ClubError('too-many-requests', message, { retryAfter });
  }

  async assertRoom(address: string): Promise<void> {
    const refusal = await this.#refusalOfNew(address, 'large');
    if (refusal) throw refusal;
  }

  charge(address: string, size: Size, bytes: number): void {
    const key = `${size} ${address}`;
    const known = this.#spent.get(key);
    if (known && known.until > this.#now()) known.bytes += bytes;
    else {
      this.#spent.delete(key);
      this.#spent.set(key, { until: this.#now() + DAY_MS, bytes });
    }
    const [oldest = key] = this.#spent.keys();
    if (this.#spent.size > ADDRESSES_KEPT) this.#spent.delete(oldest);
  }

  /** For work that is only refused if it would write, as its first reply may have been lost. */
  async spend<Value>(
    address: string,
    size: Size,
    work: (mayGrow: boolean) => Promise<{ value: Value; grown: number }>,
  ): Promise<Value> {
    const refusal = await this.#refusalOfNew(address, size);
    const { value, grown } = await work(refusal === null).catch((error) => {
      throw refusal && error instanceof ClubError && error.code === 'storage-full'
        ? refusal
        : error;
    });
    // A short request may do much, as when it undoes the undoing of an import.
    this.charge(address, grown > LARGE_BYTES ? 'large' : size, grown);
    this.#left -= grown;
    return value;
  }
}
