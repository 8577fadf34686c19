// A ledger's slots, members and effects, to and from their rows.

import { sql } from 'kysely';
import type { Effect, MemberRow, Slot, StoredResult, Touch } from '../../club/ledger/ledger.ts';
import { BATCH_ROWS, type Queries, type Tables } from './engine.ts';

/** The tables that hold a ledger, each with the columns of its key that follow `club`. */
export const LEDGER_KEYS = {
  members: ['id'],
  entries: ['id'],
  deeds: ['origin'],
  touches: ['origin', 'entry'],
  changes: ['number'],
  receipts: ['request'],
} as const;

export type LedgerTable = keyof typeof LEDGER_KEYS;
export type LedgerRow<Table extends LedgerTable> = Omit<Tables[Table], 'club'>;

export function parsedOrNull<Value = StoredResult>(text: string | null): Value | null {
  return text === null ? null : JSON.parse(text);
}

function textOf(result: StoredResult | null): string | null {
  return result && JSON.stringify(result);
}

export function shiftText({ label, formers }: Effect): string {
  return JSON.stringify({ label, formers });
}

export function* slotRows(slots: Iterable<Slot>): Generator<LedgerRow<'entries'>> {
  for (const { id, revision, basis, result, original } of slots) {
    const day = result?.date ?? null;
    yield { id, revision, basis, day, result: textOf(result), original: textOf(original) };
  }
}

export function* memberRows(members: Iterable<MemberRow>): Generator<LedgerRow<'members'>> {
  for (const { id, name, into, former, uses, revision, basis } of members) {
    yield { id, name, merged_into: into, former: JSON.stringify(former), uses, revision, basis };
  }
}

export function* touchRows(
  origin: number,
  touches: Iterable<Touch>,
): Generator<LedgerRow<'touches'>> {
  for (const { id, prior, before, after } of touches) {
    yield { origin, entry: id, prior, old_result: textOf(before), new_result: textOf(after) };
  }
}

/** Rows of one table, few enough for a short transaction. */
export interface RowBatch {
  readonly table: LedgerTable;
  readonly rows: readonly object[];
  /** About as many characters as they take on disk. */
  readonly size: number;
}

export const BATCH_SIZE = 200_000;
/** For the key, the numbers and the indexes. */
const SIZE_OF_A_ROW = 100;

export function* rowBatches<Table extends LedgerTable>(
  table: Table,
  all: Iterable<LedgerRow<Table>>,
): Generator<RowBatch> {
  let [rows, size]: [object[], number] = [[], 0];
  for (const row of all) {
    rows.push(row);
    size += SIZE_OF_A_ROW;
    for (const value of Object.values(row)) size += typeof value === 'string' ? value.length : 0;
    if (size < BATCH_SIZE && rows.length < BATCH_ROWS / 2) continue;
    yield { table, rows, size };
    [rows, size] = [[], 0];
  }
  if (rows.length > 0) yield { table, rows, size };
}

/** Each row replaces the one with its key, if there is one. */
export async function putRows(db: Queries, club: string, { table, rows }: RowBatch): Promise<void> {
  const columns = Object.keys(rows[0] ?? {});
  const key: readonly string[] = LEDGER_KEYS[table];
  const replaced = columns
    .filter((column) => !key.includes(column))
    .map((column) => [column, sql.ref(`excluded.${column}`)]);
  await db
    .insertInto(table)
    .values(rows.map((row) => ({ club, ...row })) as never)
    .onConflict((conflict) =>
      conflict.columns(['club', ...key] as never).doUpdateSet(Object.fromEntries(replaced)),
    )
    .execute();
}
