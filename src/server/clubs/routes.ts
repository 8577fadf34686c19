import type { FastifyInstance, FastifyRequest } from 'fastify';
import * as z from 'zod';
import { isDay } from '../../club/day.ts';
import { clubDataOf } from '../../club/ledger/view.ts';
import type { Command, ImportedResult } from '../../club/protocol.ts';
import { LIMITS } from '../../club/result.ts';
import { aboutSchema, nameSchema, resultSchema } from '../../club/schema.ts';
import { LANGUAGES } from '../../words/language.ts';
import { CHANGE_BODY, NEW_CLUBS_AN_HOUR } from '../common/limits.ts';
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

const serial = z.int32().min(0);
const seen = { entry: serial, revision: serial };
const renaming = { from: nameSchema, to: nameSchema };
const members = z
  .array(z.object({ name: nameSchema, id: serial.nullable() }))
  .max(LIMITS.players)
  .optional();
const numberInQuery = z.string().regex(/^\d+$/, 'must be a number').transform(Number).pipe(serial);

const idSchema = z.object({
  id: z.string().regex(/^[!-~]{1,100}$/, 'must be 1 to 100 visible ASCII characters'),
});

const commandSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('add'),
    result: resultSchema,
    members,
    ifSame: z.union([z.literal('ask'), serial]).optional(),
  }),
  z.object({ type: z.literal('edit'), ...seen, result: resultSchema, members }),
  z.object({ type: z.literal('delete'), ...seen }),
  z.object({
    type: z.literal('import'),
    results: z.array(z.unknown()),
    about: aboutSchema.optional(),
    revision: serial.optional(),
    aliases: z.array(z.unknown()).max(LIMITS.aliases).optional(),
  }),
  z.object({ type: z.literal('rename-player'), ...renaming, merge: z.boolean() }),
  z.object({ type: z.literal('rename-club'), ...renaming }),
  z.object({ type: z.literal('describe-club'), from: aboutSchema, to: aboutSchema }),
  z.object({ type: z.literal('undo'), change: serial, along: z.array(serial).optional() }),
]);

const aliasSchema = z.object({
  ...renaming,
  since: z.string().refine(isDay, 'must be a day, YYYY-MM-DD').optional(),
});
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
const replacedSchema = z.object({ entry: serial.optional() });

/** One at a time, so that a long list of faults ends at the first. */
function checkedList<Value>(schema: z.ZodType<Value>, list: unknown[], name: string): Value[] {
  return list.map((item, index) => checked(schema, item, [name, index]));
}

function changeIn(body: unknown): { id: string; command: Command } {
  const { id } = checked(idSchema, body);
  const command = checked(commandSchema, body);
  if (command.type !== 'import') return { id, command };
  const results = checkedList(resultSchema, command.results, 'results');
  const aliases = checkedList(aliasSchema, command.aliases ?? [], 'aliases');
  if (command.revision === undefined) return { id, command: { ...command, results, aliases } };
  const replaced = checkedList(replacedSchema, command.results, 'results');
  const rows = results.map((result, place): ImportedResult => ({ ...result, ...replaced[place] }));
  return { id, command: { ...command, results: rows, aliases } };
}

function accessOf({ params, headers }: FastifyRequest): Access {
  return { id: (params as { id: string }).id, key: bearerIn(headers.authorization) };
}

export function addClubRoutes(api: FastifyInstance, database: Database): void {
  /** Before the body is read. The key is checked again once the club is locked. */
  async function editorsOnly(request: FastifyRequest): Promise<void> {
    const { id, key } = accessOf(request);
    asEditor(await database.read((db) => findClub(db, id)), key);
  }

  const config = { rateLimit: { max: NEW_CLUBS_AN_HOUR, timeWindow: '1 hour' } };
  api.post('/clubs', { config }, async (request) => {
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
