// The links and keys of clubs on a server.
import * as z from 'zod/mini';
import type { Fate } from '../../../../move/verdict.ts';
import { isOnDevice } from '../../club/data/access.ts';
import { type ClubAccess, fetchHistory } from '../../club/data/api.ts';
import { amendClub, type KnownClub, knownClubs } from '../../club/data/known-clubs.ts';
import { onceListed, type PartVerdict, pagePart, type StorePart } from '../data/part.ts';
import { CODE, LABEL } from '../data/shapes.ts';
import { ownServer, type Source } from '../data/source.ts';

const SHORT_LIST = z.maxLength(1000);
const FORMER = z.array(z.object({ name: LABEL, until: LABEL })).check(SHORT_LIST);
const MEMBER = z.object({ id: z.int(), name: LABEL, former: FORMER });
const CLUB = z.object({
  id: CODE,
  editKey: z.nullable(CODE),
  name: LABEL,
  players: z.array(LABEL).check(SHORT_LIST),
  members: z.optional(z.array(MEMBER).check(SHORT_LIST)),
  identity: z.optional(LABEL),
  formerIds: z.optional(z.array(CODE).check(SHORT_LIST)),
  pending: z.optional(z.object({ id: CODE, editKey: CODE })),
  gone: z.optional(z.boolean()),
});

function serverClubs(): KnownClub[] {
  return knownClubs.get().filter(({ id }) => !isOnDevice(id));
}

function idsOf({ id, formerIds = [], pending }: KnownClub): string[] {
  return [id, ...formerIds, ...(pending ? [pending.id] : [])];
}

function sameClubAs(given: KnownClub): KnownClub | undefined {
  const isSame = (club: KnownClub): boolean =>
    (club.identity !== undefined && club.identity === given.identity) ||
    idsOf(club).some((id) => idsOf(given).includes(id));
  return serverClubs().find(({ id }) => id === given.id) ?? serverClubs().find(isSame);
}

const OPENS = { 'no-club': 0, 'wrong-key': 1, ok: 2 } as const;

interface Tried {
  readonly links: ClubAccess;
  /** One of `OPENS`: nothing, viewing or editing. */
  readonly opens: number;
}

/** A key goes only to a server that has the club. The history is the least that needs one. */
async function tryLinks({ id, editKey }: ClubAccess, source: Source): Promise<Tried | null> {
  const refusals = ['no-club', 'wrong-key'] as const;
  let answer = await source.ask(() => fetchHistory({ id, editKey: null }), refusals);
  if (answer === 'wrong-key' && editKey) {
    answer = await source.ask(() => fetchHistory({ id, editKey }), refusals);
  }
  const links = { id, editKey: answer === 'ok' ? editKey : null };
  return answer && { links, opens: OPENS[answer] };
}

/** Its links, or those that were asked for without an answer, if they open more. */
async function tryClub(club: KnownClub, source: Source): Promise<Tried | null> {
  const present = await tryLinks(club, source);
  if (!present || !club.pending || present.opens === OPENS.ok) return present;
  const pending = await tryLinks(club.pending, source);
  return pending && (pending.opens > present.opens ? pending : present);
}

function under(links: ClubAccess, club: KnownClub, ...others: KnownClub[]): KnownClub {
  const ids = [club, ...others].flatMap(({ id, formerIds = [] }) => [id, ...formerIds]);
  const formerIds = [...new Set(ids)].filter((id) => id !== links.id);
  return { ...club, ...links, formerIds, pending: undefined, gone: false };
}

async function add(given: KnownClub, source: Source): Promise<Fate> {
  let club = given;
  if (!source.isThisServer) {
    const tried = await tryClub(given, source);
    if (!tried) return 'unchecked';
    if (tried.opens === OPENS['no-club']) return 'elsewhere';
    club = under(tried.links, given);
  }
  // Another tab may have opened the club while the server was asked.
  if (sameClubAs(club)) return take(club, source);
  knownClubs.store([...knownClubs.get(), club]);
  return onceListed(knownClubs, 'added');
}

function addsNothing(given: KnownClub, here: KnownClub): boolean {
  if (here.formerIds?.includes(given.id)) return !here.gone;
  const hasKey = [null, here.editKey].includes(given.editKey);
  return given.id === here.id && hasKey && given.pending?.editKey === here.pending?.editKey;
}

/** Only the server knows which of two links is the one that works. */
async function join(given: KnownClub, here: KnownClub, source: Source): Promise<Fate> {
  if (addsNothing(given, here)) return 'had';
  const [theirs, ours] = [await tryClub(given, source), await tryClub(here, source)];
  if (!theirs || !ours) {
    if (given.id !== here.id || here.editKey || !given.editKey) return 'unchecked';
    amendClub(here.id, { editKey: given.editKey });
    return 'updated';
  }
  if (theirs.opens > ours.opens) {
    amendClub(here.id, under(theirs.links, here, given));
    return 'updated';
  }
  // The file's pads and results may name the club by its old id.
  amendClub(here.id, { formerIds: under(here, here, given).formerIds });
  return 'had';
}

async function take(given: KnownClub, source: Source): Promise<Fate> {
  if (ownServer() === null) return 'elsewhere';
  const here = sameClubAs(given);
  return here ? onceListed(knownClubs, await join(given, here, source)) : add(given, source);
}

export const clubsPart: StorePart = pagePart({
  name: 'clubs',
  thing: 'club',
  stores: ['clubs'],
  items: serverClubs,
  async take(item: unknown, source: Source): Promise<PartVerdict[]> {
    const given = CLUB.safeParse(item).data;
    if (!given || isOnDevice(given.id)) return [{ thing: 'club', fate: 'damaged' }];
    return [{ thing: 'club', fate: await take(given, source), name: given.name }];
  },
});
