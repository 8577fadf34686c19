import { CompiledQuery, SqliteAdapter } from 'kysely';
import type { Queries } from './engine.ts';

/**
 * Runs a statement around a list of values, such as `($1, $2), ($3, $4)`. On the path of a move,
 * building it with Kysely would cost as much as running it.
 */
export async function runOnRows<Row>(
  db: Queries,
  rows: readonly (readonly unknown[])[],
  statement: (values: string) => string,
): Promise<Row[]> {
  const isSqlite = db.getExecutor().adapter instanceof SqliteAdapter;
  let count = 0;
  const mark = (): string => (isSqlite ? '?' : `$${++count}`);
  const values = rows.map((row) => `(${row.map(mark).join(', ')})`).join(', ');
  return (await db.executeQuery<Row>(CompiledQuery.raw(statement(values), rows.flat()))).rows;
}
