import { type Expression, type SqlBool, sql } from 'kysely';
import { sumOf } from '../../cards/sum.ts';
import { BATCH_ROWS, type Queries } from './engine.ts';

export type AnyRow = Record<string, string | number | null>;

/** Rows differ in size by thousands of times, so pages begin small and follow what they meet. */
const FIRST_ROWS = 16;
export const PAGE_CHARACTERS = 2_000_000;

export function charactersIn(row: AnyRow): number {
  return Object.values(row).reduce<number>((sum, value) => sum + String(value).length, 0);
}

/** A table's rows in the order of `key`, which must tell apart those that `among` leaves. */
export async function* pagesOf(
  db: Queries,
  table: string,
  key: readonly string[],
  among: Expression<SqlBool> = sql`1 = 1`,
): AsyncGenerator<AnyRow[]> {
  const columns = sql.join(key.map((column) => sql.id(column)));
  let onward = sql``;
  for (let count = FIRST_ROWS; ; ) {
    const { rows } = await sql<AnyRow>`
      select * from ${sql.id(table)} where ${among} ${onward}
      order by ${columns} limit ${count}`.execute(db);
    const last = rows.at(-1);
    if (last) yield rows;
    if (!last || rows.length < count) return;
    onward = sql`and (${columns}) > (${sql.join(key.map((column) => last[column]))})`;
    const size = sumOf(rows, charactersIn);
    count = Math.min(Math.ceil((count * PAGE_CHARACTERS) / size), 2 * count, BATCH_ROWS / 2);
  }
}
