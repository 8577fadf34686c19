import type { Seat } from '../../../../engine/seats.ts';
import { localList } from '../../../platform/local-store.ts';

/** How far a person has followed a table with the page in sight. */
export interface Watched {
  /** Null for a spectator. */
  readonly seat: Seat | null;
  /** Of the last snapshot that was shown. */
  readonly sequence: number;
  /** How many deals' score sheets have been closed. */
  readonly sheets: number;
  /** The seats that bots had. */
  readonly bots: readonly Seat[];
}

const TABLES_KEPT = 50;

const watchedTables = localList<Watched & { readonly id: string }>('watched', 1);

function isWhole({ sequence, sheets, bots }: Watched): boolean {
  return Number.isInteger(sequence) && Number.isInteger(sheets) && Array.isArray(bots);
}

export function watchedAt(id: string): Watched | undefined {
  return watchedTables.get().find((table) => table.id === id && isWhole(table));
}

export function noteWatched(id: string, watched: Watched): void {
  const entry = { id, ...watched };
  if (JSON.stringify(entry) === JSON.stringify(watchedAt(id))) return;
  const others = watchedTables.get().filter((table) => table.id !== id);
  watchedTables.store([entry, ...others].slice(0, TABLES_KEPT));
}
