import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Hall } from '../online/hall.ts';
import { addClubRoutes } from './clubs/routes.ts';
import type { Database } from './database.ts';
import { StorageError } from './db/engine.ts';
import { parseJson } from './json.ts';
import { REQUESTS_A_MINUTE } from './limits.ts';
import { addTableRoutes } from './tables/routes.ts';
import { acceptSockets, addSocketRoute } from './tables/socket.ts';

const HEALTH_PATIENCE_MS = 5000;

/** A database that hangs is as lost as one that refuses. */
function ping(database: Database): Promise<void> {
  return new Promise((resolve, reject) => {
    const silence = new StorageError('unavailable', `${database.label} does not answer`);
    const timer = setTimeout(reject, HEALTH_PATIENCE_MS, silence);
    database
      .read(async () => {})
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

export async function addApi(app: FastifyInstance, database: Database, hall: Hall): Promise<void> {
  app.get('/healthz', async () => {
    await ping(database);
    return { ok: true };
  });

  async function routes(api: FastifyInstance): Promise<void> {
    await api.register(rateLimit, { max: REQUESTS_A_MINUTE, timeWindow: '1 minute' });
    // With JSON alone, a form on another site cannot post here.
    api.removeAllContentTypeParsers();
    api.addContentTypeParser(
      'application/json',
      { parseAs: 'buffer' },
      async (_request: FastifyRequest, body: Buffer) => parseJson(body),
    );
    addClubRoutes(api, database);
    addTableRoutes(api, hall, database);
    addSocketRoute(api, hall);
  }
  await acceptSockets(app);
  await app.register(routes, { prefix: '/api' });
}
