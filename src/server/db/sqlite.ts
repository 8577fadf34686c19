import { setImmediate, setTimeout } from 'node:timers/promises';
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  sql,
  type TransactionSettings,
} from 'kysely';
import { makeQueue } from '../../table/journal.ts';
import { type Engine, StorageError, type Tables, type Work } from './engine.ts';
import { CREATE_VERSION_TABLE } from './migrations.ts';
import { type OpenMode, SqliteFile } from './sqlite-file.ts';

const WAIT_FOR_LOCK_MS = 15_000;
/** Soon at first, as another process that is polite lets go of the lock only for a moment. */
const RETRY_MS = { soon: 1, later: 50, soonFor: 500 };

function codeOf(error: unknown): string {
  return String((error as NodeJS.ErrnoException).code);
}

/** Leaves the program's own mistakes as they are. */
function explained(error: unknown, path: string): unknown {
  if (error instanceof StorageError) return error;
  const code = codeOf(error);
  const { message } = error as Error;
  // A quota or a limit on file size shows as a failed write.
  if (/^(SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMSIZE)|ENOSPC|EDQUOT)/.test(code)) {
    return new StorageError('full', `Cannot write ${path}, as the disk seems full: ${message}`);
  }
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) {
    const advice = 'bring back a backup with "stikk restore FILE --overwrite"';
    return new StorageError('damaged', `${path} is damaged (${message}); ${advice}`);
  }
  const isMistake = /^SQLITE_(ERROR|CONSTRAINT|MISUSE|RANGE|MISMATCH)/.test(code);
  if (isMistake && !/no such table|already exists/.test(message)) return error;
  const cause = message.startsWith('ConnectionFailed') ? 'it cannot be opened' : message;
  return new StorageError('unavailable', `Cannot use the database ${path}: ${cause}`);
}

/** Tries again for as long as another process holds the lock. */
async function patiently<Value>(path: string, attempt: () => Value): Promise<Value> {
  const began = performance.now();
  for (;;) {
    const waited = performance.now() - began;
    try {
      return attempt();
    } catch (error) {
      const isBusy = codeOf(error).startsWith('SQLITE_BUSY');
      if (!isBusy || waited > WAIT_FOR_LOCK_MS) throw explained(error, path);
    }
    await setTimeout(waited < RETRY_MS.soonFor ? RETRY_MS.soon : RETRY_MS.later);
  }
}

/**
 * One connection, used by one transaction at a time. Locks are taken only with `exec`: libsql
 * leaves a prepared statement running when it meets a lock, and no commit succeeds after that.
 */
class LibsqlDriver implements Driver, DatabaseConnection {
  readonly #path: string;
  readonly #file: SqliteFile;
  #lastInLine: Promise<void> = Promise.resolve();
  #release: () => void = () => {};

  constructor(path: string, file: SqliteFile) {
    this.#path = path;
    this.#file = file;
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    const ahead = this.#lastInLine;
    let release = (): void => {};
    this.#lastInLine = new Promise((resolve) => {
      release = resolve;
    });
    await ahead;
    this.#release = release;
    return this;
  }

  async releaseConnection(): Promise<void> {
    this.#release();
  }

  async beginTransaction(_: DatabaseConnection, settings: TransactionSettings): Promise<void> {
    const reads = settings.accessMode === 'read only';
    const toRead = `begin; select 1 from ${this.#file.schema}.sqlite_master`;
    await patiently(this.#path, () => {
      this.#rollBack();
      this.#file.regain();
      this.#file.handle.exec(reads ? toRead : 'begin immediate');
    });
  }

  async commitTransaction(): Promise<void> {
    await patiently(this.#path, () => this.#file.handle.exec('commit'));
    this.#file.assertInPlace();
  }

  async rollbackTransaction(): Promise<void> {
    await patiently(this.#path, () => this.#rollBack());
  }

  /** After some errors, a full disk among them, SQLite has rolled back by itself. */
  #rollBack(): void {
    if (this.#file.handle.inTransaction) this.#file.handle.exec('rollback');
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    // Other requests get a turn, and libsql gets to free the statements that are done.
    await setImmediate();
    try {
      return this.#file.statements.run(sql, parameters) as QueryResult<Row>;
    } catch (error) {
      throw explained(error, this.#path);
    }
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield await this.executeQuery(query);
  }

  async destroy(): Promise<void> {
    await this.acquireConnection();
    this.#file.close();
  }
}

export async function openSqlite(path: string, mode: OpenMode): Promise<Engine> {
  const driver = new LibsqlDriver(path, await patiently(path, () => new SqliteFile(path, mode)));
  const kysely = new Kysely<Tables>({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });

  // So that a move waits for the connection behind one read at most.
  const oneReadAtATime = makeQueue();
  function read<Value>(work: Work<Value>): Promise<Value> {
    return oneReadAtATime(() => kysely.transaction().setAccessMode('read only').execute(work));
  }

  return {
    kind: 'sqlite',
    label: path,
    channel: null,
    read,
    write: (work) => kysely.transaction().execute(work),
    alone: (work) =>
      kysely.transaction().execute(async (db) => {
        await CREATE_VERSION_TABLE.execute(db);
        return work(db);
      }),
    async isSetUp() {
      const query = sql`select 1 from pragma_table_list where name = 'stikk_version'`;
      return (await read((db) => query.execute(db))).rows.length > 0;
    },
    close: () => kysely.destroy(),
  };
}
