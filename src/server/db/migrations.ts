import { sql } from 'kysely';
import type { Queries } from './engine.ts';
import { giveMembers } from './give-members.ts';
import { listTables } from './list-tables.ts';

export interface Migration {
  /** Statements that both databases understand. */
  readonly statements: readonly string[];
  /** What is left to do after them. */
  readonly convert?: (db: Queries) => Promise<void>;
  /** The tables that it adds, each with its primary key, and after those that it refers to. */
  readonly tables: Readonly<Record<string, readonly string[]>>;
}

const CLUBS: Migration = {
  statements: [
    `create table clubs (
      id text not null primary key,
      link text not null unique,
      key_hash text not null,
      name text not null,
      revision integer not null,
      aliases text not null,
      created_at text not null)`,
    `create table entries (
      club text not null references clubs,
      id integer not null,
      revision integer not null,
      basis integer not null,
      result text,
      primary key (club, id))`,
    `create table changes (
      club text not null references clubs,
      number integer not null,
      made_at text not null,
      origin integer not null,
      reverses integer not null,
      primary key (club, number))`,
    `create table deeds (
      club text not null references clubs,
      origin integer not null,
      type text not null,
      deed text not null,
      alias_shift text not null,
      latest integer not null,
      stands integer not null,
      primary key (club, origin))`,
    `create table touches (
      club text not null references clubs,
      origin integer not null,
      entry integer not null,
      prior integer not null,
      old_result text,
      new_result text,
      primary key (club, origin, entry))`,
    `create table receipts (
      club text not null references clubs,
      request text not null,
      change integer,
      count integer not null,
      primary key (club, request))`,
  ],
  tables: {
    clubs: ['id'],
    entries: ['club', 'id'],
    changes: ['club', 'number'],
    deeds: ['club', 'origin'],
    touches: ['club', 'origin', 'entry'],
    receipts: ['club', 'request'],
  },
};

const ONLINE_TABLES: Migration = {
  statements: [
    `create table online_tables (
      id text not null primary key,
      events integer not null,
      due_since text)`,
    'create index online_tables_due on online_tables (due_since) where due_since is not null',
    `create table table_events (
      table_id text not null,
      sequence integer not null,
      event text not null,
      primary key (table_id, sequence))`,
  ],
  tables: { online_tables: ['id'], table_events: ['table_id', 'sequence'] },
};

const MEMBERS: Migration = {
  statements: [
    `create table members (
      club text not null references clubs,
      id integer not null,
      name text not null,
      merged_into integer,
      former text not null,
      uses integer not null,
      revision integer not null,
      basis integer not null,
      primary key (club, id))`,
    "alter table clubs add column about text not null default ''",
    'alter table clubs add column slots integer not null default 0',
    'alter table clubs add column results integer not null default 0',
    'alter table clubs add column characters integer not null default 0',
    'alter table entries add column day text',
    'alter table entries add column original text',
    'alter table deeds rename column alias_shift to member_shift',
    'create index entries_by_day on entries (club, day)',
    'create index entries_by_revision on entries (club, revision)',
  ],
  convert: giveMembers,
  tables: { members: ['club', 'id'] },
};

const PUBLIC_PAGES: Migration = {
  statements: [
    `create table public_pages (
      club text not null primary key references clubs,
      link text not null unique,
      language text not null)`,
  ],
  tables: { public_pages: ['club'] },
};

const PLAYING_TOGETHER: Migration = {
  statements: [
    'alter table online_tables add column changed_at text',
    'alter table online_tables add column listed_in text',
    'create index online_tables_listed on online_tables (listed_in) where listed_in is not null',
    `create table push_keys (
      id integer not null primary key,
      public_key text not null,
      private_key text not null)`,
    `create table push_subscriptions (
      table_id text not null,
      token_hash text not null,
      endpoint text not null,
      subscription text not null,
      progress text not null,
      seen_events integer not null,
      due_at text,
      primary key (table_id, token_hash, endpoint))`,
    'create index push_subscriptions_token on push_subscriptions (token_hash)',
    `create table live_pads (
      club text not null references clubs,
      id text not null,
      revision integer not null,
      changed_at text not null,
      pad text not null,
      primary key (club, id))`,
  ],
  convert: listTables,
  tables: {
    push_keys: ['id'],
    push_subscriptions: ['table_id', 'token_hash', 'endpoint'],
    live_pads: ['club', 'id'],
  },
};

const LEFT_ALONE: Migration = {
  statements: [
    'alter table clubs add column history integer not null default 0',
    'alter table clubs add column settling text',
    'alter table clubs add column deleted_at text',
    `update clubs set history = (
      select case when size > 2000000000 then 2000000000 else size end from (
        select 300 * clubs.revision + coalesce(sum(
          100 + coalesce(length(old_result), 0) + coalesce(length(new_result), 0)), 0) as size
        from touches where club = clubs.id) as sizes)`,
    `create table staged (
      club text not null references clubs,
      attempt text not null,
      number integer not null,
      made_at text not null,
      batch text not null,
      primary key (club, attempt, number))`,
    'create table invitations (key_hash text not null primary key, created_at text not null)',
    'alter table online_tables add column bots_alone integer not null default 0',
    'drop index online_tables_due',
    `create index online_tables_due on online_tables (bots_alone, due_since)
      where due_since is not null`,
  ],
  tables: { staged: ['club', 'attempt', 'number'], invitations: ['key_hash'] },
};

/** A database's version is how many of these it has had. Add to the end, and never edit one. */
export const MIGRATIONS: readonly Migration[] = [
  CLUBS,
  ONLINE_TABLES,
  MEMBERS,
  PUBLIC_PAGES,
  PLAYING_TOGETHER,
  LEFT_ALONE,
];

export function tablesAt(version: number): Map<string, readonly string[]> {
  return new Map(MIGRATIONS.slice(0, version).flatMap(({ tables }) => Object.entries(tables)));
}

export async function versionOf(db: Queries): Promise<number> {
  const row = await db.selectFrom('stikk_version').select('version').executeTakeFirst();
  return row?.version ?? 0;
}

export async function migrate(db: Queries, from: number, to: number): Promise<void> {
  for (const { statements, convert } of MIGRATIONS.slice(from, to)) {
    for (const statement of statements) await sql.raw(statement).execute(db);
    await convert?.(db);
  }
  await db.deleteFrom('stikk_version').execute();
  await db.insertInto('stikk_version').values({ version: to }).execute();
}

export const CREATE_VERSION_TABLE = sql`
  create table if not exists stikk_version (version integer not null)`;
