import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { sql } from 'kysely';
import { type Engine, type Queries, StorageError } from './engine.ts';
import { MIGRATIONS, versionOf } from './migrations.ts';
import type { OpenMode } from './sqlite-file.ts';

/** Where the data lives, as `--data` and `--database` say. */
export interface DatabaseLocation {
  readonly data?: string;
  readonly database?: string;
}

function userDataFolder(): string {
  const { LOCALAPPDATA, XDG_DATA_HOME = '' } = process.env;
  if (isAbsolute(XDG_DATA_HOME)) return XDG_DATA_HOME;
  if (process.platform === 'win32') return LOCALAPPDATA || join(homedir(), 'AppData', 'Local');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return join(homedir(), '.local', 'share');
}

export function dataFolderOf({ data }: DatabaseLocation): string {
  return resolve(data ?? join(userDataFolder(), 'stikk'));
}

export function sqlitePathOf(location: DatabaseLocation): string {
  return join(dataFolderOf(location), 'stikk.db');
}

export function backupFolderOf(location: DatabaseLocation): string {
  return join(dataFolderOf(location), 'backups');
}

/** libsql is a compiled library, and is not made for every system. */
function explainMissingSqlite(error: Error): never {
  const { platform, arch } = process;
  const [cause] = error.message.split('\n');
  const isWindowsOnArm = platform === 'win32' && arch === 'arm64';
  const withNode = isWindowsOnArm ? ' with the x64 version of Node.js' : '';
  const reinstall = `Install Stikk again${withNode} ("npm ci" in a clone)`;
  const fault = `SQLite cannot be loaded on ${platform} ${arch} (${cause})`;
  const advice = `${reinstall}, or use PostgreSQL with --database URL`;
  throw new StorageError('unavailable', `${fault}. ${advice}`);
}

/** A driver is loaded only if it is used. */
export async function connect(location: DatabaseLocation, mode: OpenMode): Promise<Engine> {
  if (location.database !== undefined) {
    return (await import('./postgres.ts')).openPostgres(location.database);
  }
  await import('libsql').catch(explainMissingSqlite);
  return (await import('./sqlite.ts')).openSqlite(sqlitePathOf(location), mode);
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
export async function versionAt(location: DatabaseLocation): Promise<number> {
  if (location.database === undefined && !existsSync(sqlitePathOf(location))) return 0;
  return using(await connect(location, 'ro'), async (engine) =>
    (await engine.isSetUp()) ? engine.read((db) => knownVersion(db, engine.label)) : 0,
  );
}

/**
 * Finds damage while the file is open only for reading. libsql holds on to a file that it has
 * opened for writing, and Windows would then refuse to move it aside.
 */
export async function assertSound(location: DatabaseLocation): Promise<void> {
  if (location.database !== undefined || !existsSync(sqlitePathOf(location))) return;
  const check = sql<{ integrity_check: string }>`pragma integrity_check(1)`;
  await using(await connect(location, 'ro'), async ({ read, label }) => {
    const { rows } = await read((db) => check.execute(db));
    if (rows[0]?.integrity_check !== 'ok') throw new StorageError('damaged', `${label} is damaged`);
  });
}

/** So that a mistyped folder gives no empty list, and no empty backup. */
export async function assertExists(location: DatabaseLocation): Promise<void> {
  if ((await versionAt(location)) > 0) return;
  const where = location.database === undefined ? sqlitePathOf(location) : 'that URL';
  throw new StorageError('refused', `There is no Stikk database at ${where}`);
}
