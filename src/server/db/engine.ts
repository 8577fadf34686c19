import type { Kysely } from 'kysely';
import type { Tables } from './tables.ts';

/** Queries inside one transaction. */
export type Queries = Kysely<Tables>;
export type Work<Value> = (db: Queries) => Promise<Value>;

export interface Listener {
  /** Called again after each loss of the connection, in which messages may have been missed. */
  connected(): void;
  heard(message: string): void;
}

/** Messages to all servers on one database, the sender included. */
export interface Channel {
  /** It is sent when the transaction commits. */
  tell(db: Queries, message: string): Promise<void>;
  /** Returns the way to stop. */
  listen(listener: Listener): () => void;
}

/** All that differs between SQLite and PostgreSQL. Each piece of work is all or nothing. */
export interface Engine {
  /** Says which database it is, and holds no password. */
  readonly label: string;
  /** Null where a database has only one server. */
  readonly channel: Channel | null;
  /** Sees one moment throughout. */
  read<Value>(work: Work<Value>): Promise<Value>;
  /** Resolves once the work is on disk. It may run beside other writes, so lock what it reads. */
  write<Value>(work: Work<Value>): Promise<Value>;
  /** A write with no other beside it, which may change the tables themselves. */
  alone<Value>(work: Work<Value>): Promise<Value>;
  /** False of a database that Stikk has never written to. */
  isSetUp(): Promise<boolean>;
  close(): Promise<void>;
}

export type StorageFault = 'full' | 'unavailable' | 'damaged' | 'newer' | 'refused';

/** A fault of the database, the disk or a backup. Its message is for whoever runs the server. */
export class StorageError extends Error {
  readonly fault: StorageFault;

  constructor(fault: StorageFault, message: string) {
    super(message);
    this.fault = fault;
  }
}
