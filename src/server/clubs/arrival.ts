// A club that moves in from a device, whole. No other route answers pages of other origins.

import type { FastifyInstance, FastifyRequest } from 'fastify';
import * as z from 'zod';
import { localDay } from '../../club/day.ts';
import { isBehind, joinApart } from '../../club/ledger/join.ts';
import { ClubError } from '../../club/ledger/ledger.ts';
import { type ArrivalTerms, LOG_VERSION } from '../../club/ledger/log.ts';
import { MemoryLedger } from '../../club/ledger/memory.ts';
import { readLog, type WholeClub } from '../../club/ledger/read-log.ts';
import type { ClubLinks } from '../../club/protocol.ts';
import { LIMITS } from '../../club/result.ts';
import { CHANGE_BODY, NEW_CLUBS_AN_HOUR } from '../common/limits.ts';
import { hashOf } from '../common/secrets.ts';
import type { ClubRow, Queries } from '../db/engine.ts';
import { checked, parseJson, secretSchema } from '../http/body.ts';
import type { Database } from '../storage/database.ts';
import { asEditor, lockClubById } from './clubs.ts';
import { readReceipts, sqlStore, writeRest } from './sql-store.ts';

const ROUTE = '/ledgers';
const MAKE_CLUBS = ['/api/clubs', `/api${ROUTE}`];

/** Less than a device allows a saved copy, as others wait while the server plays a log. */
const MOST_WORK = LIMITS.characters;

/** Any page may ask, as a request carries its own key and no cookie is read. */
const ANY_ORIGIN = {
  'access-control-allow-origin': '*',
  'access-control-allow-headers': 'content-type',
};

const linksSchema = z
  .object({ id: secretSchema, editKey: secretSchema })
  .refine(({ id, editKey }) => id !== editKey, {
    path: ['editKey'],
    error: 'must differ from the id',
  });

/** The inner id comes of the first link, so a later try finds the club under new links too. */
async function lockOrMake(db: Queries, links: ClubLinks, name: string): Promise<ClubRow> {
  const id = hashOf(links.id);
  const club: ClubRow = {
    ...new MemoryLedger(name).head,
    id,
    link: links.id,
    key_hash: hashOf(links.editKey),
    created_at: new Date().toISOString(),
  };
  await db
    .insertInto('clubs')
    .values(club)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const isThere = await db.selectFrom('clubs').select('id').where('id', '=', id).executeTakeFirst();
  if (!isThere) throw new ClubError('conflict', 'The id is in use');
  return asEditor(await lockClubById(db, id), links.editKey);
}

/** Sent again, it adds only what the club lacks. */
async function takeIn(db: Queries, links: ClubLinks, whole: WholeClub): Promise<ClubLinks> {
  const club = await lockOrMake(db, links, whole.log.name);
  const ours = { store: sqlStore(db, club), receipts: await readReceipts(db, club.id) };
  if (await isBehind(ours, whole)) await writeRest(db, club, whole.ledger);
  else await joinApart(ours, whole, localDay(new Date()));
  return { id: club.link, editKey: links.editKey };
}

/** One count for both ways to make a club. */
export function limitNewClubs(api: FastifyInstance): void {
  const limit = api.rateLimit({ max: NEW_CLUBS_AN_HOUR, timeWindow: '1 hour' });
  api.addHook('onRequest', async (request, reply) => {
    const makesClub =
      request.method === 'POST' && MAKE_CLUBS.includes(request.routeOptions.url ?? '');
    if (makesClub) await limit.call(api, request, reply);
  });
}

export async function addArrivalRoute(api: FastifyInstance, database: Database): Promise<void> {
  await api.register(async (scope) => {
    scope.addHook('onSend', async (_request, reply) => void reply.headers(ANY_ORIGIN));
    // A log holds its imports' long lists deep inside.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser(
      'application/json',
      { parseAs: 'buffer' },
      async (_request: FastifyRequest, body: Buffer) => parseJson(body, LIMITS.results),
    );

    scope.options(ROUTE, (_request, reply) => reply.code(204).send());
    scope.get(ROUTE, async (): Promise<ArrivalTerms> => {
      return { ledgerVersion: LOG_VERSION, mostBytes: CHANGE_BODY };
    });
    scope.post(ROUTE, { bodyLimit: CHANGE_BODY }, async ({ body }) => {
      const links = checked(linksSchema, body);
      const whole = await readLog(body, MOST_WORK);
      return database.write((db) => takeIn(db, links, whole));
    });
  });
}
