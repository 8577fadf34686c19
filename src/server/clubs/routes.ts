import type { FastifyInstance, FastifyRequest } from 'fastify';
import * as z from 'zod';
import { changeIn, serial } from '../../club/ledger/commands.ts';
import { clubDataOf } from '../../club/ledger/view.ts';
import { nameSchema } from '../../club/schema.ts';
import { LANGUAGES } from '../../words/language.ts';
import { CHANGE_BODY } from '../common/limits.ts';
import { bearerIn } from '../common/secrets.ts';
import { checked, secretSchema } from '../http/body.ts';
import type { Database } from '../storage/database.ts';
import { changeClub, readHistory } from './changes.ts';
import {
  type Access,
  asEditor,
  createClub,
  findClub,
  lockClub,
  readLedger,
  renewLinks,
} from './clubs.ts';
import { addPageRoute } from './page-route.ts';
import { publishingOf, switchPage } from './public-pages.ts';

const numberInQuery = z.string().regex(/^\d+$/, 'must be a number').transform(Number).pipe(serial);

const newClubSchema = z.object({ name: nameSchema });
const linksSchema = z
  .object({
    view: z.boolean().default(false),
    editKey: secretSchema.optional(),
    id: secretSchema.optional(),
  })
  .refine(({ view, id }) => view || id === undefined, { path: ['id'], error: 'needs view' });
const pageSchema = z.discriminatedUnion('on', [
  z.object({ on: z.literal(false) }),
  z.object({ on: z.literal(true), language: z.enum(LANGUAGES), id: z.string().optional() }),
]);
const historySchema = z.object({ before: numberInQuery.optional() });
const copySchema = z.object({ since: numberInQuery.optional(), mark: z.string().optional() });

function accessOf({ params, headers }: FastifyRequest): Access {
  return { id: (params as { id: string }).id, key: bearerIn(headers.authorization) };
}

export function addClubRoutes(api: FastifyInstance, database: Database): void {
  /** Before the body is read. The key is checked again once the club is locked. */
  async function editorsOnly(request: FastifyRequest): Promise<void> {
    const { id, key } = accessOf(request);
    asEditor(await database.read((db) => findClub(db, id)), key);
  }

  api.post('/clubs', async (request) => {
    return createClub(database, checked(newClubSchema, request.body).name);
  });

  api.get('/clubs/:id', async (request) => {
    return clubDataOf(await database.read((db) => readLedger(db, accessOf(request))));
  });

  api.get('/clubs/:id/ledger', async (request) => {
    const held = checked(copySchema, request.query);
    return database.read((db) => readLedger(db, accessOf(request), held));
  });

  api.get('/clubs/:id/changes', async (request) => {
    return readHistory(database, accessOf(request), checked(historySchema, request.query).before);
  });

  const large = { preParsing: editorsOnly, bodyLimit: CHANGE_BODY };
  api.post('/clubs/:id/changes', large, async (request) => {
    const { id, command } = changeIn(request.body);
    return changeClub(database, accessOf(request), id, command);
  });

  api.post('/clubs/:id/links', async (request) => {
    const { id, key } = accessOf(request);
    const { view, ...chosen } = checked(linksSchema, request.body);
    return database.write(async (db) => {
      return renewLinks(db, asEditor(await lockClub(db, id), key), view, chosen);
    });
  });

  api.get('/clubs/:id/page', async (request) => {
    const { id, key } = accessOf(request);
    return database.read(async (db) => publishingOf(db, asEditor(await findClub(db, id), key)));
  });

  api.post('/clubs/:id/page', async (request) => {
    const { id, key } = accessOf(request);
    const wanted = checked(pageSchema, request.body);
    return database.write(async (db) => {
      return switchPage(db, asEditor(await lockClub(db, id), key), wanted);
    });
  });

  addPageRoute(api, database);
}
