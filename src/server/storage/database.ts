import { join } from 'node:path';
import { pruneSafetyCopies } from '../backup/prune.ts';
import { holdsData, saveBackup } from '../backup/save.ts';
import { stamp } from '../common/log.ts';
import {
  backupFolderOf,
  connect,
  type DatabaseLocation,
  knownVersion,
  versionAt,
} from '../db/connect.ts';
import { type Engine, StorageError, type Work } from '../db/engine.ts';
import { MIGRATIONS, migrate } from '../db/migrations.ts';

/** A database with the tables of this version. */
export interface Database extends Omit<Engine, 'alone' | 'isSetUp'> {
  readonly location: DatabaseLocation;
}

async function upgrade(engine: Engine, location: DatabaseLocation): Promise<void> {
  const folder = backupFolderOf(location);
  const saved = await engine.alone(async (db) => {
    const version = await knownVersion(db, engine.label);
    if (version === MIGRATIONS.length) return false;
    const needsBackup = location.database === undefined && (await holdsData(db));
    if (needsBackup) {
      const path = join(folder, `before-upgrade-${stamp(new Date())}.jsonl`);
      await saveBackup(db, path, { makeFolder: true }).catch(({ message }: Error) => {
        const refusal = `${engine.label} is not upgraded, as it could not be backed up first`;
        throw new StorageError('refused', `${refusal}. ${message}`);
      });
    }
    await migrate(db, version, MIGRATIONS.length);
    return needsBackup;
  });
  if (saved) await pruneSafetyCopies(folder);
}

/** Creates or upgrades the database as needed. */
export async function openDatabase(location: DatabaseLocation): Promise<Database> {
  const version = await versionAt(location);
  const engine = await connect(location, 'rwc');
  try {
    if (version < MIGRATIONS.length) await upgrade(engine, location);
  } catch (error) {
    await engine.close();
    throw error;
  }
  return databaseOver(engine, location);
}

/** One more connection to a database that has been opened before. */
export async function joinDatabase(location: DatabaseLocation): Promise<Database> {
  return databaseOver(await connect(location, 'rw'), location);
}

function databaseOver(engine: Engine, { data, database }: DatabaseLocation): Database {
  // Another process may upgrade or replace the database while this one runs.
  function checked<Value>(work: Work<Value>): Work<Value> {
    return async (db) => {
      if ((await knownVersion(db, engine.label)) === MIGRATIONS.length) return work(db);
      throw new StorageError('unavailable', `${engine.label} is now an older one; restart Stikk`);
    };
  }

  return {
    location: { data, database },
    kind: engine.kind,
    label: engine.label,
    channel: engine.channel,
    read: (work) => engine.read(checked(work)),
    write: (work) => engine.write(checked(work)),
    close: () => engine.close(),
  };
}
