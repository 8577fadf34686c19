import { assertExists, type DatabaseLocation } from '../../server/db/connect.ts';
import { type Database, openDatabase } from '../../server/storage/database.ts';

export interface OperatorOptions extends DatabaseLocation {
  readonly json?: boolean;
  readonly yes?: boolean;
}

/** One that exists already, so that a mistyped folder is not taken for an empty server. */
export async function withDatabase<Value>(
  location: DatabaseLocation,
  work: (database: Database) => Promise<Value>,
): Promise<Value> {
  await assertExists(location);
  const database = await openDatabase(location);
  return work(database).finally(database.close);
}
