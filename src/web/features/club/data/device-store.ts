// The clubs that live in this browser. Each is stored as its log, and worked on in memory. So a
// transaction only compares and appends, and a tab that finds itself behind does its work anew.

import type { DBSchema } from 'idb';
import { ClubError } from '../../../../club/ledger/ledger.ts';
import { type ClubLog, LOG_VERSION, type LogEntry } from '../../../../club/ledger/log.ts';
import { MemoryLedger } from '../../../../club/ledger/memory.ts';
import type { ClubLinks } from '../../../../club/protocol.ts';
import { randomId } from '../../../platform/request.ts';
import { lazyDatabase } from '../../../platform/storage/database.ts';
import type { ClubFailure, ClubReply } from './access.ts';
import { listDeviceClub } from './device-listing.ts';
import { forgetClub } from './known-clubs.ts';

/** Stored before the club is sent, so that every try is the same one. */
export interface Move extends ClubLinks {
  /** An origin. */
  readonly server: string;
  /** The revision that the server has confirmed. Until it has, the club lives here. */
  readonly sent: number | null;
}

export interface ClubRecord {
  readonly id: string;
  readonly firstName: string;
  readonly name: string;
  /** Tells this log from one that was stored under the id before a deletion. */
  readonly birth: string;
  /** A secret that all copies share, from which its links on a server are made. */
  readonly seed?: string | undefined;
  /** Counts the writes to this record. */
  readonly writes: number;
  readonly entries: number;
  readonly revision: number;
  /** The latest revision that a saved copy holds. */
  readonly saved: number;
  readonly move: Move | null;
}

interface Schema extends DBSchema {
  clubs: { key: string; value: ClubRecord };
  /** By club and place. As JSON, which is stored many times as fast as an object for each result. */
  log: { key: [string, number]; value: string };
}

const DATABASE_VERSION = 1;

const database = lazyDatabase<Schema>('stikk-device-clubs', DATABASE_VERSION, (created) => {
  created.createObjectStore('clubs', { keyPath: 'id' });
  created.createObjectStore('log');
});

export class DeviceError extends Error {
  readonly failure: ClubFailure;

  constructor(failure: ClubFailure) {
    super(failure);
    this.failure = failure;
  }
}

/** Gives what a server would have replied. */
export async function replyOf<Value>(work: () => Promise<Value>): Promise<ClubReply<Value>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    if (error instanceof DeviceError) return { ok: false, failure: error.failure };
    if (error instanceof ClubError)
      return { ok: false, failure: error.code, details: error.details };
    const isFull = Object(error).name === 'QuotaExceededError';
    return { ok: false, failure: isFull ? 'device-full' : 'device-refused' };
  }
}

export function hasMoved({ move }: ClubRecord): boolean {
  return move !== null && move.sent !== null;
}

/** True of a club that has moved, and has changes here that its server lacks. */
export function hasUnsent({ move, revision }: ClubRecord): boolean {
  return revision > (move?.sent ?? revision);
}

function list(record: ClubRecord): void {
  const { id, name, revision, saved, move } = record;
  const moved = hasMoved(record) && move ? { ...move, isWhole: !hasUnsent(record) } : null;
  listDeviceClub({ id, name, needsCopy: !moved && revision > saved }, moved);
}

/** Also brings the list of clubs up to date, which is kept elsewhere and may have been lost. */
export async function clubRecords(): Promise<ClubRecord[]> {
  const records = await database.read((all) => all.objectStore('clubs').getAll());
  for (const record of records) list(record);
  return records;
}

function entriesFrom(id: string, first: number): IDBKeyRange {
  return IDBKeyRange.bound([id, first], [id, Infinity]);
}

interface Reading {
  readonly record: ClubRecord;
  readonly entries: LogEntry[];
}

/** The entries that `known` lacks; or all, if it is of another log. */
async function readAfter(id: string, known?: ClubRecord): Promise<Reading> {
  const { record, texts } = await database.read(async (all) => {
    const record = await all.objectStore('clubs').get(id);
    const first = known && known.birth === record?.birth ? known.entries : 0;
    return { record, texts: await all.objectStore('log').getAll(entriesFrom(id, first)) };
  });
  if (!record) throw new DeviceError('not-here');
  return { record, entries: texts.map((text) => JSON.parse(text)) };
}

export async function readWhole(id: string): Promise<{ record: ClubRecord; log: ClubLog }> {
  const { record, entries } = await readAfter(id);
  return { record, log: { version: LOG_VERSION, name: record.firstName, entries } };
}

export interface HeldClub {
  readonly record: ClubRecord;
  /** Never changed. Commands run on a draft of it. */
  readonly ledger: MemoryLedger;
}

const held = new Map<string, HeldClub>();

/** The club as it is stored this instant. */
export async function holdClub(id: string): Promise<HeldClub> {
  const known = held.get(id);
  const { record, entries } = await readAfter(id, known?.record);
  const isKnown = known?.record.birth === record.birth;
  const start = isKnown ? known.ledger : new MemoryLedger(record.firstName);
  const club = { record, ledger: entries.length > 0 ? start.after(entries) : start };
  held.set(id, club);
  list(record);
  return club;
}

export interface Amendment extends Partial<Pick<ClubRecord, 'saved' | 'move' | 'seed'>> {
  readonly entries?: readonly LogEntry[];
  /** As it is after `entries`. */
  readonly ledger?: MemoryLedger;
}

/** False if another tab has written since `before` was read. A record with no writes is new. */
async function commit(before: HeldClub, amendment: Amendment): Promise<boolean> {
  const { entries = [], ledger = before.ledger, ...fields } = amendment;
  const { id, birth, writes, entries: first } = before.record;
  const { name, revision } = ledger.head;
  const counts = { writes: writes + 1, entries: first + entries.length };
  const record = { ...before.record, ...fields, ...counts, name, revision };
  const texts = entries.map((entry) => JSON.stringify(entry));
  const isStored = await database.write(async (all) => {
    const now = await all.objectStore('clubs').get(id);
    const isAsRead = now ? now.birth === birth && now.writes === writes : writes === 0;
    if (!isAsRead) return false;
    await all.objectStore('clubs').put(record);
    for (const [place, text] of texts.entries()) {
      await all.objectStore('log').add(text, [id, first + place]);
    }
    return true;
  });
  if (!isStored) return false;
  held.set(id, { record, ledger });
  list(record);
  return true;
}

/** `plan` may be run more than once. What it returns beside its amendment is passed on. */
export async function amendStored<Value>(
  id: string,
  plan: (club: HeldClub) => Promise<readonly [Amendment | null, Value]>,
): Promise<Value> {
  for (;;) {
    const club = await holdClub(id);
    const [amendment, value] = await plan(club);
    if (!amendment || (await commit(club, amendment))) return value;
  }
}

/** False if there is a club with this id already. */
export function storeNew(id: string, name: string, content: Amendment = {}): Promise<boolean> {
  const counts = { writes: 0, entries: 0, revision: 0, saved: 0 };
  const record = { id, firstName: name, name, birth: randomId(), ...counts, move: null };
  return commit({ record, ledger: new MemoryLedger(name) }, content);
}

export async function removeStored(id: string): Promise<void> {
  await database.write(async (all) => {
    await all.objectStore('clubs').delete(id);
    await all.objectStore('log').delete(entriesFrom(id, 0));
  });
  held.delete(id);
  forgetClub(id);
}
