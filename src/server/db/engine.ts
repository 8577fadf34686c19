// The tables as the latest migration leaves them. JSON is kept as text, and truth as 0 or 1.

import type { Kysely } from 'kysely';
import type { LedgerHead } from '../../club/ledger/ledger.ts';
import type { Language } from '../../words/language.ts';

export interface ClubRow extends LedgerHead {
  /** Never shown, and never changed. */
  id: string;
  /** What the API calls the club's id. */
  link: string;
  key_hash: string;
  created_at: string;
  /** About how many characters its history takes. It grows with every write to the ledger. */
  history: number;
  /** The staged change that has been committed, while some of its rows are not yet in place. */
  settling: string | null;
  deleted_at: string | null;
}

export interface Tables {
  stikk_version: { version: number };
  clubs: ClubRow;
  members: {
    club: string;
    id: number;
    name: string;
    merged_into: number | null;
    former: string;
    uses: number;
    revision: number;
    basis: number;
  };
  entries: {
    club: string;
    id: number;
    revision: number;
    basis: number;
    /** The result's date, to find it by. */
    day: string | null;
    result: string | null;
    original: string | null;
  };
  changes: {
    club: string;
    number: number;
    made_at: string;
    /** The change that first did the deed: itself, unless it is an undo. */
    origin: number;
    reverses: number;
  };
  deeds: {
    club: string;
    origin: number;
    type: string;
    deed: string;
    member_shift: string;
    /** The last change that did it or took it back. */
    latest: number;
    stands: number;
  };
  touches: {
    club: string;
    origin: number;
    entry: number;
    prior: number;
    old_result: string | null;
    new_result: string | null;
  };
  receipts: { club: string; request: string; change: number | null; count: number };
  /** The rows of a large change, as JSON. They mean nothing unless the club is `settling` it. */
  staged: { club: string; attempt: string; number: number; made_at: string; batch: string };
  /** The operator's links, for a server that is closed to strangers. */
  invitations: { key_hash: string; created_at: string };
  /** A row for each club whose public address is switched on. */
  public_pages: { club: string; link: string; language: Language };
  /** Only a summary of the events, which are the truth. */
  online_tables: {
    id: string;
    events: number;
    /** From when the next step is the server's, which may lie ahead. Null if it has none. */
    due_since: string | null;
    /** The time of the last event, or null if that could not be read at an upgrade. */
    changed_at: string | null;
    /** The inner id of the club whose page lists the table, until it is over or closed. */
    listed_in: string | null;
    /** True while bots play there with no person. */
    bots_alone: number;
  };
  table_events: { table_id: string; sequence: number; event: string };
  /** One row: the key pair that every subscription is bound to for life. */
  push_keys: { id: number; public_key: string; private_key: string };
  push_subscriptions: {
    /** The latest table of the seat: a subscription moves on to the rematch. */
    table_id: string;
    token_hash: string;
    endpoint: string;
    /** The browser's keys, and what a notice to it needs. */
    subscription: string;
    /** What has been sent, and what is being tried. */
    progress: string;
    /** The length of the table's log when the row was last looked at. */
    seen_events: number;
    /** When to look again, even if nothing has happened at the table. */
    due_at: string | null;
  };
  /** Score pads that a club's members can follow. The device that keeps the pad has the truth. */
  live_pads: { club: string; id: string; revision: number; changed_at: string; pad: string };
}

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
  readonly kind: 'sqlite' | 'postgres';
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

/** Rows to a statement. Both databases allow about 32,000 values in one. */
export const BATCH_ROWS = 1000;

export function* batchesOf<Row>(rows: readonly Row[], size = BATCH_ROWS): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += size) yield rows.slice(start, start + size);
}
