// This browser's copy of each server's club that it has opened. Without storage it is fetched whole.

import type { DBSchema } from 'idb';
import type { LedgerCopy } from '../../../../club/ledger/view.ts';
import { orNullAfter } from '../../../platform/patience.ts';
import { lazyDatabase } from '../../../platform/storage/database.ts';
import { isOnDevice } from './access.ts';

export interface KeptCopy {
  readonly ledger: LedgerCopy;
  /** Milliseconds since 1970. */
  readonly fetchedAt: number;
}

interface Schema extends DBSchema {
  /** By the club's id. As JSON, which is stored many times as fast as an object for each result. */
  copies: { key: string; value: string };
}

const DATABASE_VERSION = 1;

const database = lazyDatabase<Schema>('stikk-clubs', DATABASE_VERSION, (created) => {
  created.createObjectStore('copies');
});

const inMemory = new Map<string, KeptCopy>();

/** Storage that hangs must not keep a club from being fetched. */
const PATIENCE_MS = 2000;

async function storedCopy(id: string): Promise<KeptCopy | null> {
  const text = await database.read((all) => all.objectStore('copies').get(id));
  return text ? JSON.parse(text) : null;
}

export async function keptCopy(id: string): Promise<KeptCopy | null> {
  if (isOnDevice(id)) return null;
  return inMemory.get(id) ?? orNullAfter(PATIENCE_MS, storedCopy(id)).catch(() => null);
}

export function keepCopy(id: string, copy: KeptCopy): void {
  if (isOnDevice(id)) return;
  inMemory.set(id, copy);
  database
    .write((change) => change.objectStore('copies').put(JSON.stringify(copy), id))
    .catch(() => {});
}

export function dropCopy(id: string): void {
  inMemory.delete(id);
  database.write((change) => change.objectStore('copies').delete(id)).catch(() => {});
}
