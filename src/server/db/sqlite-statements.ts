import type Libsql from 'libsql';

/** In characters of SQL, which is about what a prepared statement's size follows. */
const MOST_KEPT = 300_000;
const CHANGES_TABLES = /^\s*(create|alter|drop|pragma)/i;

type Row = Record<string, unknown>;

interface Prepared {
  readonly statement: Libsql.Statement<unknown[]>;
  readonly columns: readonly string[];
}

function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** libsql ends the process if a text is not UTF-8, as after damage. So texts are read as bytes. */
function prepare(handle: Libsql.Database, sql: string): Prepared {
  const plain = handle.prepare(sql);
  const columns = plain.columns().map(({ name }) => name);
  if (!/^\s*select/i.test(sql))
    return { statement: columns.length > 0 ? plain.raw() : plain, columns };
  const asBytes = columns
    .map(quoted)
    .map((name) => `iif(typeof(${name}) = 'text', cast(${name} as blob), ${name})`);
  return { statement: handle.prepare(`select ${asBytes.join(', ')} from (${sql})`).raw(), columns };
}

function rowOf(columns: readonly string[], values: readonly unknown[]): Row {
  const row: Row = {};
  for (const [place, name] of columns.entries()) {
    const value = values[place];
    row[name] = Buffer.isBuffer(value) ? value.toString() : value;
  }
  return row;
}

/** Runs queries on one connection, and keeps them prepared. */
export class Statements {
  readonly #handle: Libsql.Database;
  readonly #kept = new Map<string, Prepared>();
  #size = 0;

  constructor(handle: Libsql.Database) {
    this.#handle = handle;
  }

  run(sql: string, parameters: readonly unknown[]): { rows: Row[]; numAffectedRows?: bigint } {
    const { statement, columns } = this.#prepared(sql);
    try {
      if (columns.length === 0) {
        return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
      }
      const rows = statement.all(parameters) as unknown[][];
      return { rows: rows.map((values) => rowOf(columns, values)) };
    } catch (error) {
      this.#forget();
      throw error;
    }
  }

  #prepared(sql: string): Prepared {
    const known = this.#kept.get(sql);
    if (known) return known;
    const prepared = prepare(this.#handle, sql);
    const changesTables = CHANGES_TABLES.test(sql);
    if (changesTables || this.#size > MOST_KEPT) this.#forget();
    if (changesTables) return prepared;
    this.#kept.set(sql, prepared);
    this.#size += sql.length;
    return prepared;
  }

  #forget(): void {
    this.#kept.clear();
    this.#size = 0;
  }
}
