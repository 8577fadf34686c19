import { ClubError } from '../../club/ledger/ledger.ts';
import { MemoryLedger } from '../../club/ledger/memory.ts';
import type { ClubLinks, Deletion } from '../../club/protocol.ts';
import { DELETED_CLUB_KEPT_MS, LIGHT_CLUB } from '../common/limits.ts';
import { hashOf, keyFits, newSecret, safeId } from '../common/secrets.ts';
import type { ClubRow, Queries } from '../db/engine.ts';
import type { Database } from '../storage/database.ts';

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
  /** When an editor deleted it, while that can be undone. */
  readonly deleted?: string;
}

function noClub(details = {}): ClubError {
  return new ClubError('no-club', 'There is no club with this link', details);
}

/** Null unless the club is deleted. */
function restorableUntil({ deleted_at }: Pick<ClubRow, 'deleted_at'>): number | null {
  return deleted_at === null ? null : Date.parse(deleted_at) + DELETED_CLUB_KEPT_MS;
}

/** Also one that is deleted, for as long as that can be undone. */
async function clubWith(db: Queries, column: 'id' | 'link', value: string): Promise<ClubRow> {
  const club = await db
    .selectFrom('clubs')
    .selectAll()
    .where(column, '=', value)
    .executeTakeFirst();
  const until = club && restorableUntil(club);
  if (!club || (typeof until === 'number' && until <= Date.now())) throw noClub();
  return club;
}

/** Only its editors are told that a club has been deleted. */
function unlessDeleted(club: ClubRow, key: string | null): ClubRow {
  const until = restorableUntil(club);
  if (until === null) return club;
  throw noClub(
    keyFits(key, club.key_hash) ? { restorableUntil: new Date(until).toISOString() } : {},
  );
}

export async function findClub(db: Queries, { id, key }: Access): Promise<ClubRow> {
  return unlessDeleted(await clubWith(db, 'link', safeId(id)), key);
}

/** By the id that is never shown, and outlasts a change of links. */
export function findClubById(db: Queries, innerId: string): Promise<ClubRow> {
  return clubWith(db, 'id', innerId);
}

/** Writing to its row makes every other writer of the club wait, in any process. */
async function lock(db: Queries, column: 'id' | 'link', value: string): Promise<ClubRow> {
  const query = db.updateTable('clubs').set((row) => ({ revision: row.ref('revision') }));
  await query.where(column, '=', value).execute();
  return clubWith(db, column, value);
}

export function lockClub(db: Queries, id: string): Promise<ClubRow> {
  return lock(db, 'link', safeId(id));
}

export function lockClubById(db: Queries, innerId: string): Promise<ClubRow> {
  return lock(db, 'id', innerId);
}

export function asEditor(club: ClubRow, key: string | null): ClubRow {
  if (keyFits(key, unlessDeleted(club, key).key_hash)) return club;
  throw new ClubError('wrong-key', "This takes the club's present editing key");
}

export async function findAsEditor(db: Queries, access: Access): Promise<ClubRow> {
  return asEditor(await findClub(db, access), access.key);
}

export async function lockAsEditor(db: Queries, { id, key }: Access): Promise<ClubRow> {
  return asEditor(await lockClub(db, id), key);
}

/** Whether work on the club could hold up a move. */
export async function isLarge(
  db: Queries,
  { id, history, slots, settling }: ClubRow,
): Promise<boolean> {
  if (history > LIGHT_CLUB.history || slots > LIGHT_CLUB.slots || settling !== null) return true;
  const members = db.selectFrom('members').select('id').where('club', '=', id);
  return (await members.limit(1).offset(LIGHT_CLUB.members).executeTakeFirst()) !== undefined;
}

export function newClubRow(id: string, links: ClubLinks, name: string): ClubRow {
  return {
    ...new MemoryLedger(name).head,
    id,
    link: links.id,
    key_hash: hashOf(links.editKey),
    created_at: new Date().toISOString(),
    history: 0,
    settling: null,
    deleted_at: null,
  };
}

export async function createClub(database: Database, name: string): Promise<ClubLinks> {
  const links = { id: newSecret(), editKey: newSecret() };
  const club = newClubRow(newSecret(), links, name);
  await database.write((db) => db.insertInto('clubs').values(club).execute());
  return links;
}

/** Sent again, it changes nothing. */
export async function setDeleted(
  db: Queries,
  { id, key }: Access,
  deleted: boolean,
): Promise<Deletion> {
  const club = await lockClub(db, id);
  if (!keyFits(key, club.key_hash)) asEditor(club, key);
  const change = { deleted_at: deleted ? (club.deleted_at ?? new Date().toISOString()) : null };
  await db.updateTable('clubs').set(change).where('id', '=', club.id).execute();
  const until = restorableUntil(change);
  return { restorableUntil: until === null ? null : new Date(until).toISOString() };
}

/** Tells a revision from one with the same number that a restore has replaced. */
export async function markOf(db: Queries, club: ClubRow, revision: number): Promise<string> {
  const query = db.selectFrom('changes').select('made_at').where('club', '=', club.id);
  return (await query.where('number', '=', revision).executeTakeFirst())?.made_at ?? '';
}

/** Differs after any change. The mark tells a club from one that a restore has put in its place. */
export async function editionOf(db: Queries, club: ClubRow): Promise<string> {
  const { link, key_hash, revision, history, settling, deleted_at } = club;
  const mark = await markOf(db, club, revision);
  return JSON.stringify([link, key_hash, revision, history, settling, deleted_at, mark]);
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
    .select(['link', 'name', 'created_at', 'results', 'deleted_at'])
    .orderBy('created_at')
    .execute();
  const kept = rows.filter(
    (row) => (restorableUntil(row) ?? Number.POSITIVE_INFINITY) > Date.now(),
  );
  return kept.map(({ link, name, results, created_at, deleted_at }) => ({
    id: link,
    name,
    results,
    created: created_at,
    ...(deleted_at !== null && { deleted: deleted_at }),
  }));
}
