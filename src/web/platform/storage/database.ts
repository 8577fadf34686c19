// All use of IndexedDB goes through here. WebKit freezes a page that is left, and its workers,
// with their transactions open, and every other page then waits for those for ever.

import {
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  openDB,
  type StoreNames,
} from 'idb';
import { at } from '../../../cards/at.ts';
import { storageName } from './folder.ts';
import { endWorker, isPageHere, untilPageIsHere } from './presence.ts';
import { noteUnsaved } from './reloading.ts';

type Mode = 'readonly' | 'readwrite';
type Transaction<Schema, In extends Mode> = IDBPTransaction<Schema, StoreNames<Schema>[], In>;
type Work<Schema, In extends Mode, Value> = (all: Transaction<Schema, In>) => Promise<Value>;

export type Change<Schema> = Transaction<Schema, 'readwrite'>;

/**
 * Each call is one transaction over all the stores, and calls run in the order given. `work` may
 * wait only for its own requests. If the page is left, it is undone, and run anew on the return.
 */
export interface BrowserDatabase<Schema> {
  read<Value>(work: Work<Schema, 'readonly', Value>): Promise<Value>;
  /** Resolves once all is stored. If `work` throws, nothing is. */
  write<Value>(work: Work<Schema, 'readwrite', Value>): Promise<Value>;
}

/** Another tab may hold the database. Play must not wait long for it. */
const SECONDS_TO_BEGIN = 5;
/** Counted from the last answer, so a large write may take as long as it needs. */
const SECONDS_OF_SILENCE = 60;

class NoAnswer extends Error {
  override message = 'Storage does not answer';
}

function abort(transaction: { abort(): void } | undefined): void {
  try {
    transaction?.abort();
  } catch {
    // It has ended, or is being committed, which needs no more of this page.
  }
}

/** Opens the database when it is first used. A failed opening is tried again by the next call. */
export function lazyDatabase<Schema extends DBSchema>(
  name: string,
  version: number,
  upgrade: (database: IDBPDatabase<Schema>, oldVersion: number) => void,
): BrowserDatabase<Schema> {
  let opening: Promise<IDBPDatabase<Schema>> | undefined;
  let running: { abort(): void } | undefined;
  let lastCall: Promise<unknown> = Promise.resolve();
  let departures = 0;
  let silentSeconds = 0;
  /** Once a step is overdue, calls fail at once until it ends, rather than wait one by one. */
  let isStuck = false;
  let isFirstOpening = false;
  let openings = 0;

  function close(): void {
    opening?.then((database) => database.close()).catch(() => {});
    opening = undefined;
  }

  isPageHere.listen((isHere) => {
    if (isHere) return;
    departures++;
    abort(running);
    close();
    // The first opening may create the database, and nothing can call that off but the worker's
    // end. Nothing has been played yet, unless it is overdue.
    if (isFirstOpening && !isStuck) endWorker();
  });

  function open(): Promise<IDBPDatabase<Schema>> {
    const opened = openDB<Schema>(storageName(name), version, {
      upgrade(database, oldVersion, _newVersion, transaction): void {
        running = transaction;
        transaction.done.catch(() => {}); // The opening fails too.
        if (isPageHere.get()) upgrade(database, oldVersion);
        else abort(transaction);
      },
      // Gives way to a later version of the app in another tab.
      blocking: close,
      terminated: close,
    });
    isFirstOpening = openings++ === 0;
    opened.catch(() => opening === opened && close()).finally(() => (isFirstOpening = false));
    return opened;
  }

  /** Counts ticks and not the clock, as a page that is busy or asleep cannot hear an answer. */
  function within<Value>(seconds: number, step: Promise<Value>): Promise<Value> {
    silentSeconds = 0;
    return new Promise((resolve, reject) => {
      const ticking = setInterval(() => {
        if (++silentSeconds < seconds) return;
        clearInterval(ticking);
        isStuck = true;
        reject(new NoAnswer());
      }, 1000);
      const ended = step.finally(() => {
        clearInterval(ticking);
        isStuck = false;
      });
      ended.then(resolve, reject);
    });
  }

  /** Resolves when the transaction's turn has come. One that comes too late stays empty. */
  async function begin<In extends Mode>(mode: In): Promise<Transaction<Schema, In>> {
    opening ??= open();
    const database = await opening;
    if (!isPageHere.get()) throw new Error('The page was left');
    const stores = [...database.objectStoreNames];
    const transaction = database.transaction(stores, mode);
    running = transaction;
    transaction.done.catch(() => {}); // Its request fails too.
    transaction.addEventListener('success', () => (silentSeconds = 0), { capture: true });
    // Any request will do, as none is answered before the transaction has its turn.
    await transaction.objectStore(at(stores, 0)).count('' as never);
    return transaction;
  }

  async function attempt<In extends Mode, Value>(
    mode: In,
    work: Work<Schema, In, Value>,
  ): Promise<Value> {
    if (isStuck) throw new NoAnswer();
    const transaction = await within(SECONDS_TO_BEGIN, begin(mode));
    try {
      const finished = Promise.all([work(transaction), transaction.done]);
      const [value] = await within(SECONDS_OF_SILENCE, finished);
      return value;
    } catch (error) {
      abort(transaction);
      throw error;
    }
  }

  async function acrossVisits<Value>(call: () => Promise<Value>): Promise<Value> {
    for (;;) {
      await untilPageIsHere();
      const departuresBefore = departures;
      try {
        return await call();
      } catch (error) {
        // A commit that gave no answer may still land, so it is never repeated.
        if (departures === departuresBefore || error instanceof NoAnswer) throw error;
      }
    }
  }

  function inTurn<Value>(call: () => Promise<Value>): Promise<Value> {
    const result = lastCall.then(() => acrossVisits(call));
    lastCall = result.catch(() => {});
    return result;
  }

  return {
    read: (work) => inTurn(() => attempt('readonly', work)),
    write: (work) =>
      inTurn(() => attempt('readwrite', work)).catch((error) => {
        noteUnsaved();
        throw error;
      }),
  };
}
