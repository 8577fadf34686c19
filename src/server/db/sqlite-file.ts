import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  mkdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import Libsql from 'libsql';
import { log, stamp } from '../common/log.ts';
import { StorageError } from './engine.ts';
import { Statements } from './sqlite-statements.ts';

/** As in SQLite's URIs: read only, read and write, or create it too if it is missing. */
export type OpenMode = 'ro' | 'rw' | 'rwc';

/** The write-ahead log and its index, which lie beside the database. */
const SIDE_FILES = ['-wal', '-shm'];

// libsql's waiting blocks the whole process, so long waits are made by trying again.
const BLOCK_AT_MOST_MS = 1;

function quoted(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

function identityOf(path: string): string | null {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return null;
  }
}

/** Even a reader makes the side files, unless it is told that nothing can be writing. */
function isSealed(path: string): boolean {
  try {
    accessSync(dirname(path), constants.W_OK);
    return false;
  } catch {
    const hasLog = Boolean(statSync(`${path}-wal`, { throwIfNoEntry: false })?.size);
    return !hasLog && !existsSync(`${path}-shm`);
  }
}

/**
 * An open database that knows whether it is still the one at its path. SQLite itself goes on
 * writing to a file that has been deleted, and those writes would be gone at the next start.
 */
export class SqliteFile {
  readonly #path: string;
  readonly #mode: OpenMode;
  #identities = new Map<string, string | null>();
  #rescued = false;
  /** libsql closes a file only when it is collected, so a reader attaches and detaches it. */
  readonly schema: string;
  handle: Libsql.Database;
  statements: Statements;

  constructor(path: string, mode: OpenMode) {
    this.#path = path;
    this.#mode = mode;
    this.schema = mode === 'ro' ? 'stored' : 'main';
    if (mode === 'rwc' && !existsSync(path)) {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      for (const ending of SIDE_FILES) rmSync(path + ending, { force: true });
      // It holds the viewing links, so only its owner reads it.
      writeFileSync(path, '', { flag: 'a', mode: 0o600 });
    }
    this.handle = this.#open(mode);
    this.statements = new Statements(this.handle);
  }

  #open(mode: OpenMode): Libsql.Database {
    const asItLies = mode === 'ro' && isSealed(this.#path) ? '&immutable=1' : '';
    const uri = `${pathToFileURL(this.#path)}?mode=${mode}${asItLies}`;
    const handle = new Libsql(mode === 'ro' ? ':memory:' : uri);
    handle.exec(`pragma busy_timeout = ${BLOCK_AT_MOST_MS}`);
    if (mode === 'ro') handle.exec(`attach ${quoted(uri)} as ${this.schema}`);
    else this.#startLog(handle);
    return handle;
  }

  #startLog(handle: Libsql.Database): void {
    handle.exec(`
      pragma synchronous = full;
      pragma fullfsync = on;
      pragma foreign_keys = on;
      pragma journal_mode = wal;
      pragma journal_size_limit = 4194304;
      select count(*) from sqlite_master`);
    const endings = ['', ...SIDE_FILES];
    this.#identities = new Map(endings.map((each) => [each, identityOf(this.#path + each)]));
    this.#rescued = false;
  }

  #isOurs(ending: string): boolean {
    return identityOf(this.#path + ending) === this.#identities.get(ending);
  }

  #isInPlace(): boolean {
    return [...this.#identities.keys()].every((ending) => this.#isOurs(ending));
  }

  /** The open handle may be all that is left of the data. */
  #rescue(): void {
    if (this.#rescued) return;
    const copy = `${this.#path}.rescued-${stamp(new Date())}`;
    mkdirSync(dirname(copy), { recursive: true, mode: 0o700 });
    this.handle.exec(`vacuum into ${quoted(copy)}`);
    chmodSync(copy, 0o600);
    this.#rescued = true;
    log.error(`${this.#path} was deleted or replaced. What it held is saved as ${copy}`);
  }

  #lost(): StorageError {
    return new StorageError('unavailable', `The database ${this.#path} has been deleted or moved`);
  }

  /** After a commit, and before it is acknowledged. */
  assertInPlace(): void {
    if (!this.#isInPlace()) throw this.#lost();
  }

  /** Between transactions: takes up whatever database now lies at the path, or throws. */
  regain(): void {
    if (this.#isInPlace()) return;
    this.handle.exec('pragma wal_checkpoint(truncate)');
    if (this.#isOurs('')) {
      // Only the log is gone, and leaving its mode is the way to get a new one.
      this.handle.exec('pragma journal_mode = delete');
      this.#startLog(this.handle);
      return;
    }
    this.#rescue();
    if (!statSync(this.#path, { throwIfNoEntry: false })?.size) throw this.#lost();
    for (const ending of SIDE_FILES) {
      if (this.#isOurs(ending)) rmSync(this.#path + ending, { force: true });
    }
    const old = this.handle;
    this.handle = this.#open('rw');
    this.statements = new Statements(this.handle);
    old.close();
  }

  close(): void {
    try {
      if (this.#mode === 'ro') this.handle.exec(`detach ${this.schema}`);
      else this.handle.exec('pragma wal_checkpoint(truncate)');
    } catch {
      // What stays in the log is read from there at the next start.
    }
    this.handle.close();
  }
}
