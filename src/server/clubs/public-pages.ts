// Which clubs have a public address, and in what language.
import { ClubError } from '../../club/ledger/ledger.ts';
import type { PageSwitch, Publishing } from '../../club/protocol.ts';
import type { Language } from '../../words/language.ts';
import { newSecret, safeId } from '../common/secrets.ts';
import type { ClubRow, Queries } from '../db/engine.ts';

export interface PublicClub extends ClubRow {
  readonly language: Language;
}

export function findPublicClub(db: Queries, pageId: string): Promise<PublicClub | undefined> {
  return db
    .selectFrom('public_pages')
    .innerJoin('clubs', 'clubs.id', 'public_pages.club')
    .selectAll('clubs')
    .select('language')
    .where('deleted_at', 'is', null)
    .where('public_pages.link', '=', safeId(pageId))
    .executeTakeFirst();
}

export async function publishingOf(db: Queries, club: ClubRow): Promise<Publishing> {
  const page = await db
    .selectFrom('public_pages')
    .select(['link as id', 'language'])
    .where('club', '=', club.id)
    .executeTakeFirst();
  return { page: page ?? null };
}

/** For a locked club. An address lasts until it is switched off, and never comes back. */
export async function switchPage(
  db: Queries,
  club: ClubRow,
  wanted: PageSwitch,
): Promise<Publishing> {
  if (!wanted.on) {
    await db.deleteFrom('public_pages').where('club', '=', club.id).execute();
    return { page: null };
  }
  const { page } = await publishingOf(db, club);
  if (wanted.id !== undefined && wanted.id !== page?.id) {
    throw new ClubError('conflict', 'That public address has been switched off');
  }
  const { language } = wanted;
  const id = page?.id ?? newSecret();
  await db
    .insertInto('public_pages')
    .values({ club: club.id, link: id, language })
    .onConflict((conflict) => conflict.column('club').doUpdateSet({ language }))
    .execute();
  return { page: { id, language } };
}
