import { ClubError } from '../../club/ledger/ledger.ts';
import type { LedgerCopy } from '../../club/ledger/view.ts';
import type { ClubLinks } from '../../club/protocol.ts';
import { hashOf, keyFits, newSecret, safeId } from '../common/secrets.ts';
import type { ClubRow, Queries } from '../db/engine.ts';
import type { Database } from '../storage/database.ts';
import { sqlStore } from './sql-store.ts';

/** What a request says of itself. */
export interface Access {
  readonly id: string;
  readonly key: string | null;
}

export interface ClubSummary {
  readonly id: string;
  readonly name: string;
  readonly results: number;
  readonly created: string;
}

function found(club: ClubRow | undefined): ClubRow {
  if (!club) throw new ClubError('no-club', 'There is no club with this link');
  return club;
}

export async function findClub(db: Queries, id: string): Promise<ClubRow> {
  const query = db.selectFrom('clubs').selectAll().where('link', '=', safeId(id));
  return found(await query.executeTakeFirst());
}

/** Writing to its row makes every other writer of the club wait, in any process. */
async function lock(db: Queries, column: 'id' | 'link', value: string): Promise<ClubRow> {
  const query = db
    .updateTable('clubs')
    .set((row) => ({ revision: row.ref('revision') }))
    .where(column, '=', value)
    .returningAll();
  return found(await query.executeTakeFirst());
}

export function lockClub(db: Queries, id: string): Promise<ClubRow> {
  return lock(db, 'link', safeId(id));
}

/** By the id that is never shown, and outlasts a change of links. */
export function lockClubById(db: Queries, innerId: string): Promise<ClubRow> {
  return lock(db, 'id', innerId);
}

export function asEditor(club: ClubRow, key: string | null): ClubRow {
  if (keyFits(key, club.key_hash)) return club;
  throw new ClubError('wrong-key', "This takes the club's present editing key");
}

export async function createClub(database: Database, name: string): Promise<ClubLinks> {
  const links = { id: newSecret(), editKey: newSecret() };
  const club: ClubRow = {
    id: newSecret(),
    link: links.id,
    key_hash: hashOf(links.editKey),
    name,
    about: '',
    revision: 0,
    slots: 0,
    results: 0,
    characters: 0,
    created_at: new Date().toISOString(),
  };
  await database.write((db) => db.insertInto('clubs').values(club).execute());
  return links;
}

/** Tells a revision from one with the same number that a restore has replaced. */
export async function markOf(db: Queries, club: ClubRow, revision: number): Promise<string> {
  return (await sqlStore(db, club).change(revision))?.at ?? '';
}

/** The copy that a client has, by its `revision` and `mark`. */
interface HeldCopy {
  readonly since?: number | undefined;
  readonly mark?: string | undefined;
}

/** What has changed since the client's copy; or all, if the club has not been as that copy says. */
export async function readLedger(
  db: Queries,
  { id, key }: Access,
  held: HeldCopy = {},
): Promise<LedgerCopy> {
  const club = await findClub(db, id);
  const store = sqlStore(db, club);
  const since =
    held.since && held.mark && held.mark === (await markOf(db, club, held.since)) ? held.since : 0;
  return {
    name: club.name,
    about: club.about,
    revision: club.revision,
    canEdit: keyFits(key, club.key_hash),
    identity: hashOf(club.id),
    mark: await markOf(db, club, club.revision),
    since,
    slots: await store.slotsAfter(since),
    members: await store.members(),
  };
}

async function isTaken(db: Queries, link: string): Promise<boolean> {
  const query = db.selectFrom('clubs').select('id').where('link', '=', link);
  return (await query.executeTakeFirst()) !== undefined;
}

interface ChosenLinks {
  readonly id?: string | undefined;
  readonly editKey?: string | undefined;
}

/**
 * A new editing key for a locked club, and with `view` a new id too. A client that chooses them
 * itself still has them if the reply is lost.
 */
export async function renewLinks(
  db: Queries,
  club: ClubRow,
  view: boolean,
  { id = newSecret(), editKey = newSecret() }: ChosenLinks = {},
): Promise<ClubLinks> {
  const links = { id: view ? id : club.link, editKey };
  if (editKey === links.id) throw new ClubError('bad-request', 'editKey: must differ from the id');
  if (view && (await isTaken(db, id))) throw new ClubError('conflict', 'The id is in use');
  await db
    .updateTable('clubs')
    .set({ link: links.id, key_hash: hashOf(links.editKey) })
    .where('id', '=', club.id)
    .execute();
  return links;
}

export async function listClubs(db: Queries): Promise<ClubSummary[]> {
  const rows = await db
    .selectFrom('clubs')
    .select(['link', 'name', 'created_at', 'results'])
    .orderBy('created_at')
    .execute();
  return rows.map(({ link, name, results, created_at }) => ({
    id: link,
    name,
    results,
    created: created_at,
  }));
}
