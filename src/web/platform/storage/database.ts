import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { storageName } from './folder.ts';

/** Opening can hang, for one while an old tab holds the database. Play must not wait for it. */
const OPEN_TIMEOUT_MS = 4000;

function timeLimit(): Promise<never> {
  return new Promise((_, reject) => {
    setTimeout(() => reject(new Error('Storage does not answer')), OPEN_TIMEOUT_MS);
  });
}

/** A failed opening is tried again. A slow one is waited for once, and used when it succeeds. */
export function lazyDatabase<Schema extends DBSchema>(
  name: string,
  version: number,
  upgrade: (database: IDBPDatabase<Schema>) => void,
): () => Promise<IDBPDatabase<Schema>> {
  let attempt: readonly [Promise<IDBPDatabase<Schema>>, Promise<never>] | null = null;

  function forget(): void {
    attempt = null;
  }

  function open(): Promise<IDBPDatabase<Schema>> {
    const opening = openDB<Schema>(storageName(name), version, {
      upgrade,
      blocking(): void {
        // Gives way to a later version of the app in another tab.
        forget();
        void opening.then((database) => database.close());
      },
      terminated: forget,
    });
    opening.catch(forget);
    return opening;
  }

  return async () => {
    attempt ??= [open(), timeLimit()];
    return Promise.race(attempt);
  };
}
