import type { Seat } from '../../../../engine/seats.ts';
import type { GameId } from '../../../../games/list.ts';
import { localList } from '../../../platform/local-store.ts';

/** What a link holds. The operator's link for a host has no seat. */
export interface Keys {
  readonly token: string | null;
  readonly hostToken: string | null;
}

export interface KnownTable {
  readonly id: string;
  readonly token?: string | null;
  readonly hostToken?: string | null;
  readonly game?: GameId;
  /** The link of the club that this browser made the table from. The server tells nobody. */
  readonly club?: string;
  /** The seat's name when it was last seen. The host may have changed it since. */
  readonly name?: string | null;
  /** Known once play has started, as seats move until then. Null if the token has none. */
  readonly seat?: Seat | null;
  /** A token that was sent to sit down with, without an answer yet. */
  readonly asked?: string | null;
  /** From a personal link. They replace the keys above only once the server has taken them. */
  readonly offered?: Keys | null;
  /** A new token for another's seat, without an answer yet. */
  readonly reissuing?: { readonly name: string; readonly token: string } | null;
  /** False while the person has not been told that their seat hosts, should it come to. */
  readonly knowsOfHosting?: boolean;
  /** When this browser first showed the result. */
  readonly endedAt?: number;
  readonly rematch?: string;
}

const FINISHED_KEPT = 20;

/** The online tables where this browser has a seat or is the host, latest first. */
export const knownTables = localList<KnownTable>('tables', 1);

export function knownTable(id: string): KnownTable | undefined {
  return knownTables.get().find((table) => table.id === id);
}

function holdsKey({ token, hostToken, asked, offered }: KnownTable): boolean {
  return Boolean(token || hostToken || asked || offered);
}

/** Adds the table if it is new, and drops it once it holds no key. */
export function amendTable(id: string, change: Partial<KnownTable>): void {
  const before = knownTable(id);
  const after = { ...before, ...change, id };
  if (before ? JSON.stringify(before) === JSON.stringify(after) : !holdsKey(after)) return;
  const tables = before
    ? knownTables.get().map((table) => (table === before ? after : table))
    : [after, ...knownTables.get()];
  const outdated = tables
    .filter(({ endedAt }) => endedAt)
    .sort((one, other) => (other.endedAt ?? 0) - (one.endedAt ?? 0))
    .slice(FINISHED_KEPT);
  knownTables.store(tables.filter((table) => holdsKey(table) && !outdated.includes(table)));
}

export function forgetTable(id: string): void {
  knownTables.store(knownTables.get().filter((table) => table.id !== id));
}

/** The same tokens open the rematch. It is added once, so that forgetting it lasts. */
export function followRematch(id: string, rematch: string): void {
  const table = knownTable(id);
  if (!table || table.rematch === rematch) return;
  const { token, hostToken, game, name, seat, club, knowsOfHosting } = table;
  const carried = { token, hostToken, game, name, seat, club, knowsOfHosting };
  if (!knownTable(rematch)) amendTable(rematch, carried);
  amendTable(id, { rematch });
}
