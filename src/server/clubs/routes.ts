import type { FastifyInstance, FastifyRequest } from 'fastify';
import { checked } from '../checked.ts';
import type { Database } from '../database.ts';
import { CHANGE_BODY, NEW_CLUBS_AN_HOUR } from '../limits.ts';
import { bearerIn } from '../secrets.ts';
import { changeClub, readHistory } from './changes.ts';
import {
  type Access,
  asEditor,
  createClub,
  findClub,
  lockClub,
  readClub,
  renewLinks,
} from './clubs.ts';
import { changeIn, historySchema, linksSchema, newClubSchema } from './requests.ts';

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

  api.get('/clubs/:id', async (request) => readClub(database, accessOf(request)));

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
}
