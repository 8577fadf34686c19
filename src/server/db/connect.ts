import { existsSync } from 'node:fs';
import { type Engine, type Queries, StorageError } from './engine.ts';
import { MIGRATIONS, versionOf } from './migrations.ts';
import { type Place, sqlitePathOf } from './place.ts';
import type { OpenMode } from './sqlite-file.ts';

/** A driver is loaded only if it is used. */
export async function connect(place: Place, mode: OpenMode): Promise<Engine> {
  if (place.database !== undefined) {
    return (await import('./postgres.ts')).openPostgres(place.database);
  }
  return (await import('./sqlite.ts')).openSqlite(sqlitePathOf(place), mode);
}

export async function using<Value>(
  engine: Engine,
  work: (engine: Engine) => Promise<Value>,
): Promise<Value> {
  try {
    return await work(engine);
  } finally {
    await engine.close();
  }
}

/** The database's version. One that this program does not know is refused. */
export async function knownVersion(db: Queries, label: string): Promise<number> {
  const version = await versionOf(db);
  if (version <= MIGRATIONS.length) return version;
  const versions = `version ${version}, and this one knows ${MIGRATIONS.length}`;
  const message = `${label} is from a newer Stikk (${versions}); upgrade Stikk to use it`;
  throw new StorageError('newer', message);
}

/** Looks without writing. The version is 0 where there is no database yet. */
export async function versionAt(place: Place): Promise<number> {
  if (place.database === undefined && !existsSync(sqlitePathOf(place))) return 0;
  return using(await connect(place, 'ro'), async (engine) =>
    (await engine.isSetUp()) ? engine.read((db) => knownVersion(db, engine.label)) : 0,
  );
}

/** So that a mistyped folder gives no empty list, and no empty backup. */
export async function assertExists(place: Place): Promise<void> {
  if ((await versionAt(place)) > 0) return;
  const where = place.database === undefined ? sqlitePathOf(place) : 'that URL';
  throw new StorageError('refused', `There is no Stikk database at ${where}`);
}
