// A club that moves in from a device, whole. No other route answers pages of other origins.

import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import { localDay } from '../../club/day.ts';
import { LedgerDraft } from '../../club/ledger/draft.ts';
import { isBehind, joinApart } from '../../club/ledger/join.ts';
import { type Additions, ClubError } from '../../club/ledger/ledger.ts';
import { type ArrivalTerms, LOG_VERSION } from '../../club/ledger/log.ts';
import { readLog, type WholeClub } from '../../club/ledger/read-log.ts';
import { type ClubLinks, INVITATION_HEADER } from '../../club/protocol.ts';
import { LIMITS } from '../../club/result.ts';
import { CHANGE_BODY, NEW_CLUBS_AN_HOUR } from '../common/limits.ts';
import { hashOf } from '../common/secrets.ts';
import type { ClubRow, Queries } from '../db/engine.ts';
import { askerOf } from '../http/asker.ts';
import { checked, parseLog, secretSchema } from '../http/body.ts';
import { admissionOf, closedTo, type RouteSetting } from '../http/setting.ts';
import type { Database } from '../storage/database.ts';
import { noRoom } from '../storage/room.ts';
import type { ServerJob } from '../work/job.ts';
import { type Amended, amendLedger } from './amending.ts';
import { asEditor, findClubById, newClubRow } from './clubs.ts';
import type { SqlLedger } from './sql-ledger.ts';

const ROUTE = '/ledgers';
const MAKE_CLUBS = ['/api/clubs', `/api${ROUTE}`];

/** Less than a device allows a saved copy, as other heavy jobs wait while a log is played. */
const MOST_WORK = LIMITS.characters;

/** Any page may ask, as a request carries its own key and no cookie is read. */
const ANY_ORIGIN = {
  'access-control-allow-origin': '*',
  'access-control-allow-headers': `content-type, ${INVITATION_HEADER}`,
};

const linksSchema = z
  .object({ id: secretSchema, editKey: secretSchema })
  .refine(({ id, editKey }) => id !== editKey, {
    path: ['editKey'],
    error: 'must differ from the id',
  });

async function isThere(db: Queries, id: string): Promise<boolean> {
  const query = db.selectFrom('clubs').select('id').where('id', '=', id);
  return (await query.executeTakeFirst()) !== undefined;
}

async function make(db: Queries, club: ClubRow): Promise<void> {
  const making = db.insertInto('clubs').values(club);
  await making.onConflict((conflict) => conflict.doNothing()).execute();
  if (!(await isThere(db, club.id))) throw new ClubError('conflict', 'The id is in use');
}

async function additionsFrom(whole: WholeClub, stored: SqlLedger): Promise<Additions> {
  const now = new Date();
  const ours = {
    store: new LedgerDraft(stored, now.toISOString()),
    receipts: await stored.receipts(),
  };
  if (!(await isBehind(ours, whole))) {
    await joinApart(ours, whole, localDay(now));
    return ours.store.additions();
  }
  const rest = await whole.ledger.additionsAfter(stored.head.revision);
  const receipts = [...rest.receipts].filter(([request]) => !ours.receipts.has(request));
  return { ...rest, receipts: new Map(receipts) };
}

interface Arrival {
  readonly body: Uint8Array;
  /** A club that has moved in before may be added to without it. */
  readonly mayMake: boolean;
  readonly mayGrow: boolean;
}

/** A log is played only for one who may bring it. */
async function admittedLog(
  database: Database,
  body: Uint8Array,
  { mayMake, mayGrow }: Omit<Arrival, 'body'>,
): Promise<{ id: string; links: ClubLinks; whole: WholeClub }> {
  const given = parseLog(body);
  const links = checked(linksSchema, given);
  // The inner id comes of the first link, so a later try finds the club under new links too.
  const id = hashOf(links.id);
  const isNew = !(await database.read((db) => isThere(db, id)));
  if (isNew && !mayMake) throw closedTo('clubs');
  if (isNew && !mayGrow) throw noRoom();
  return { id, links, whole: await readLog(given, MOST_WORK) };
}

/** Sent again, it adds only what the club lacks. */
export const ARRIVAL: ServerJob<Arrival, Amended<ClubLinks>> = {
  name: 'take in a club',
  async run(database, { body, mayMake, mayGrow }) {
    const { id, links, whole } = await admittedLog(database, body, { mayMake, mayGrow });
    await database.write((db) => make(db, newClubRow(id, links, whole.log.name)));
    return amendLedger(
      database,
      async (db) => asEditor(await findClubById(db, id), links.editKey),
      async (stored, club) => ({
        value: { id: club.link, editKey: links.editKey },
        additions: await additionsFrom(whole, stored),
      }),
      mayGrow,
    );
  },
};

/** One count for both ways to make a club. */
export function limitNewClubs(api: FastifyInstance): void {
  const limit = api.rateLimit({ max: NEW_CLUBS_AN_HOUR, timeWindow: '1 hour' });
  api.addHook('onRoute', (route) => {
    const makesClub = route.method === 'POST' && MAKE_CLUBS.includes(route.url);
    if (makesClub) route.onRequest = [limit, route.onRequest ?? []].flat();
  });
}

export async function addArrivalRoute(api: FastifyInstance, setting: RouteSetting): Promise<void> {
  const { jobs, room } = setting;
  await api.register(async (scope) => {
    scope.addHook('onSend', async (_request, reply) => void reply.headers(ANY_ORIGIN));
    scope.options(ROUTE, (_request, reply) => reply.code(204).send());
    scope.get(ROUTE, async (): Promise<ArrivalTerms> => {
      return { ledgerVersion: LOG_VERSION, mostBytes: CHANGE_BODY };
    });
    const options = { bodyLimit: CHANGE_BODY, config: { takesBytes: true } };
    scope.post(ROUTE, options, async (request, reply) => {
      const asker = askerOf(request, reply);
      const body = (request.body ?? Buffer.alloc(0)) as Buffer;
      const { clubs: mayMake } = await admissionOf(setting, request);
      // A short log can take long to play.
      return room.spend(asker.address, 'large', (mayGrow) =>
        jobs.runHeavy(ARRIVAL, { body, mayMake, mayGrow }, asker),
      );
    });
  });
}
