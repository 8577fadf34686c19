import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod';
import { serial } from '../../club/ledger/commands.ts';
import { nameSchema } from '../../club/schema.ts';
import { LANGUAGES } from '../../words/language.ts';
import { CHANGE_BODY, SMALL_BYTES, STORED_BYTES } from '../common/limits.ts';
import { bearerIn, keyFits } from '../common/secrets.ts';
import { addressOf, askerOf } from '../http/asker.ts';
import { checked, secretSchema } from '../http/body.ts';
import type { Packed } from '../http/packed.ts';
import { admissionOf, assertAdmitted, type RouteSetting } from '../http/setting.ts';
import type { ServerJob } from '../work/job.ts';
import { CHANGE, HISTORY } from './changes.ts';
import {
  type Access,
  createClub,
  editionOf,
  findAsEditor,
  findClub,
  isLarge,
  lockAsEditor,
  renewLinks,
  setDeleted,
} from './clubs.ts';
import { addPageRoute } from './page-route.ts';
import { publishingOf, switchPage } from './public-pages.ts';
import { READ_CLUB, READ_LEDGER } from './reading.ts';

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
const deletionSchema = z.object({ deleted: z.boolean() });
const historySchema = z.object({ before: numberInQuery.optional() });
const copySchema = z.object({ since: numberInQuery.optional(), mark: z.string().optional() });

export function accessOf({ params, headers }: FastifyRequest): Access {
  return { id: (params as { id: string }).id, key: bearerIn(headers.authorization) };
}

function addLedgerRoutes(api: FastifyInstance, setting: RouteSetting): void {
  const { database, jobs, room, inFlight } = setting;

  async function read<Asked extends Access>(
    job: ServerJob<Asked, Packed>,
    asked: Asked,
    reply: FastifyReply,
  ): Promise<FastifyReply> {
    const { club, edition } = await database.read(async (db) => {
      const club = await findClub(db, asked);
      return { club, edition: await editionOf(db, club) };
    });
    const asAnyone = { ...asked, key: keyFits(asked.key, club.key_hash) };
    return inFlight.longReplies.send(reply, {
      edition: JSON.stringify([job.name, edition, asAnyone]),
      type: 'application/json; charset=utf-8',
      make: (asker) => jobs.run(job, asked, asker, (db) => isLarge(db, club)),
    });
  }

  api.get('/clubs/:id', (request, reply) => read(READ_CLUB, accessOf(request), reply));

  api.get('/clubs/:id/ledger', async (request, reply) => {
    return read(
      READ_LEDGER,
      { ...accessOf(request), ...checked(copySchema, request.query) },
      reply,
    );
  });

  api.get('/clubs/:id/changes', async (request, reply) => {
    return read(HISTORY, { ...accessOf(request), ...checked(historySchema, request.query) }, reply);
  });

  /** Before the body is read. The key is checked again with the change. */
  async function editorsOnly(request: FastifyRequest): Promise<void> {
    await database.read((db) => findAsEditor(db, accessOf(request)));
  }

  const large = { preParsing: editorsOnly, bodyLimit: CHANGE_BODY, config: { takesBytes: true } };
  api.post('/clubs/:id/changes', large, async (request, reply) => {
    const [access, asker] = [accessOf(request), askerOf(request, reply)];
    const body = (request.body ?? Buffer.alloc(0)) as Buffer;
    const isSmall = body.length <= SMALL_BYTES;
    return room.spend(asker.address, isSmall ? 'small' : 'large', (mayGrow) =>
      jobs.run(CHANGE, { access, body, mayGrow }, asker, async (db) => {
        return !isSmall || isLarge(db, await findClub(db, access));
      }),
    );
  });
}

export function addClubRoutes(api: FastifyInstance, setting: RouteSetting): void {
  const { database, room } = setting;

  api.get('/admission', (request) => admissionOf(setting, request));

  api.post('/clubs', async (request) => {
    const { name } = checked(newClubSchema, request.body);
    await assertAdmitted(setting, request, 'clubs');
    await room.assertRoom(addressOf(request));
    room.charge(addressOf(request), 'large', STORED_BYTES.club);
    return createClub(database, name);
  });

  api.post('/clubs/:id/links', async (request) => {
    const { view, ...chosen } = checked(linksSchema, request.body);
    return database.write(async (db) => {
      return renewLinks(db, await lockAsEditor(db, accessOf(request)), view, chosen);
    });
  });

  api.post('/clubs/:id/deletion', async (request) => {
    const { deleted } = checked(deletionSchema, request.body);
    return database.write((db) => setDeleted(db, accessOf(request), deleted));
  });

  api.get('/clubs/:id/page', async (request) => {
    return database.read(async (db) => publishingOf(db, await findAsEditor(db, accessOf(request))));
  });

  api.post('/clubs/:id/page', async (request) => {
    const wanted = checked(pageSchema, request.body);
    return database.write(async (db) => {
      return switchPage(db, await lockAsEditor(db, accessOf(request)), wanted);
    });
  });

  addLedgerRoutes(api, setting);
  addPageRoute(api, setting);
}
