import { readFile } from 'node:fs/promises';
import type { Server } from 'node:http';
import { join } from 'node:path';
import rateLimit from '@fastify/rate-limit';
import files from '@fastify/static';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import Fastify, { type FastifyReply } from 'fastify';
import { servedPage } from '../site/page.ts';
import { addArrivalRoute, limitNewClubs } from './clubs/arrival.ts';
import { addClubRoutes } from './clubs/routes.ts';
import { type LEAST_PACE, OTHER_BODY, REQUEST_MS, REQUESTS_A_MINUTE } from './common/limits.ts';
import { log } from './common/log.ts';
import { StorageError } from './db/engine.ts';
import { parseJson } from './http/body.ts';
import { sendError, sendFailure } from './http/errors.ts';
import { InFlight, limitConnections } from './http/in-flight.ts';
import { securityHeaders } from './http/security-headers.ts';
import type { Closed, RouteSetting } from './http/setting.ts';
import { keepHouse } from './operator/housekeeping.ts';
import { keepNotifying } from './push/notifying.ts';
import { addPushRoutes, type PushSetting } from './push/routes.ts';
import { subscriptionStore } from './push/store.ts';
import type { Database } from './storage/database.ts';
import { StorageRoom } from './storage/room.ts';
import { type BotPool, botPool } from './tables/bot-pool.ts';
import { openTableService } from './tables/open-service.ts';
import { addTableRoutes } from './tables/routes.ts';
import { acceptSockets, addSocketRoute, PlainUnlessSocket } from './tables/socket.ts';
import { type JobPlace, jobProcess } from './work/job-process.ts';
import { JobRunner } from './work/job-runner.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The body may be large, and is left for a job to parse. */
    takesBytes?: boolean;
  }
  interface FastifyInstance {
    /** Not yet listening. */
    metrics?: Server;
  }
}

const HEALTH_PATIENCE_MS = 5000;

/** A database that hangs is as lost as one that refuses. */
function ping(database: Database): Promise<void> {
  return new Promise((resolve, reject) => {
    const silence = new StorageError('unavailable', `${database.label} does not answer`);
    const timer = setTimeout(reject, HEALTH_PATIENCE_MS, silence);
    // After a failover, PostgreSQL may answer and yet take no writes.
    database[database.kind === 'postgres' ? 'write' : 'read'](async () => {})
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

async function addApi(app: FastifyInstance, setting: PushSetting & RouteSetting): Promise<void> {
  const { database, service, inFlight } = setting;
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
      async ({ routeOptions }: FastifyRequest, body: Buffer) =>
        routeOptions.config.takesBytes ? body : parseJson(body),
    );
    api.addHook('preParsing', (request, reply, body, done) => {
      done(null, inFlight.receive(request, reply, body));
    });
    limitNewClubs(api);
    addClubRoutes(api, setting);
    await addArrivalRoute(api, setting);
    addTableRoutes(api, service, setting);
    addSocketRoute(api, service);
    addPushRoutes(api, setting);
  }
  await acceptSockets(app);
  await app.register(routes, { prefix: '/api' });
}

const FOR_EVER = 'public, max-age=31536000, immutable';

/** The app has routes of its own, such as /history, and all of them start from one page. */
function wantsPage({ method, url, headers }: FastifyRequest): boolean {
  if (method !== 'GET' && method !== 'HEAD') return false;
  if (/^\/(api|assets)([/?]|$)/.test(url)) return false;
  return headers.accept?.includes('text/html') ?? false;
}

/** An asset's name holds a hash of its content; all else must be asked for anew. */
function cacheRule(request: FastifyRequest, reply: FastifyReply): string {
  if (request.routeOptions.url?.startsWith('/api/')) return 'no-store';
  return request.url.startsWith('/assets/') && reply.statusCode < 400 ? FOR_EVER : 'no-cache';
}

/** The route's pattern is logged and not the address, which may be someone's link. */
async function logRequest(request: FastifyRequest, reply: FastifyReply): Promise<void> {
  const { method, ip, routeOptions } = request;
  const [route, status, ms] = [routeOptions.url, reply.statusCode, Math.round(reply.elapsedTime)];
  log.debug({ method, route, status, ms, ip }, `${method} ${route ?? '(page)'} ${status}`);
}

export interface AppOptions {
  /** The proxies whose word on a visitor's address is taken: addresses or ranges, with commas. */
  readonly trustProxy?: string | undefined;
  /** The origins of push services that may be called, beside the browsers' own. */
  readonly pushOrigin?: readonly string[] | undefined;
  /** What only those with a link from the operator may make. */
  readonly closed?: Closed | undefined;
  /** In megabytes. Past it, nothing new is stored. */
  readonly maxStorage?: number | undefined;
  readonly hasMetrics?: boolean;
  /** Daily backups, and tidying up. */
  readonly keepsHouse?: boolean;
  readonly bots?: BotPool;
  readonly heavyJobs?: JobPlace;
  readonly leastPace?: typeof LEAST_PACE;
  readonly now?: () => number;
  /** How often to look for notices to send. */
  readonly noticeSweepMs?: number;
}

/** The server, not yet listening. `webRoot` is the folder of the built web app. */
export async function buildApp(
  webRoot: string,
  database: Database,
  options: AppOptions = {},
): Promise<FastifyInstance> {
  const { trustProxy, pushOrigin = [], closed, bots = botPool(), now = Date.now } = options;
  const app = Fastify({
    // Requests under way are answered before the server closes.
    forceCloseConnections: 'idle',
    return503OnClosing: false,
    frameworkErrors: sendFailure,
    bodyLimit: OTHER_BODY,
    requestTimeout: REQUEST_MS,
    trustProxy: trustProxy ?? false,
    http: { IncomingMessage: PlainUnlessSocket },
  });
  if (log.isLevelEnabled('debug')) app.addHook('onResponse', logRequest);
  app.setErrorHandler(sendFailure);
  limitConnections(app, trustProxy !== undefined);
  const inFlight = new InFlight(options.leastPace);
  inFlight.watchReplies(app);

  const guarding = securityHeaders();
  app.addHook('onRequest', (_request, reply, done) => {
    reply.headers(guarding);
    done();
  });
  app.addHook('onSend', (request, reply, payload, done) => {
    reply.header('cache-control', cacheRule(request, reply));
    reply.header('vary', 'accept-encoding');
    done(null, payload);
  });
  await app.register(files, {
    root: webRoot,
    preCompressed: true,
    cacheControl: false,
    dotfiles: 'ignore',
  });
  async function sendPage(_request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const page = await readFile(join(webRoot, 'index.html'), 'utf8');
    return reply.type('text/html; charset=utf-8').send(servedPage(page));
  }
  app.get('/', sendPage).get('/index.html', sendPage);

  const jobs = new JobRunner(database, options.heavyJobs ?? jobProcess(database.location));
  const room = new StorageRoom(database, now, options.maxStorage);
  const { service, close } = openTableService({ database, jobs, room }, bots, now);
  const store = subscriptionStore(database);
  const setting = {
    database,
    jobs,
    room,
    inFlight,
    closed,
    service,
    store,
    otherOrigins: pushOrigin,
    now,
  };
  const stops = [close, keepNotifying(setting, options.noticeSweepMs)];
  if (options.keepsHouse) stops.push(keepHouse(database, jobs));
  app.addHook('onClose', () =>
    Promise.all(stops.map((stop) => stop())).finally(() => jobs.close()),
  );
  if (options.hasMetrics) {
    const { metricsServer } = await import('./operator/metrics.ts');
    app.decorate('metrics', metricsServer(app, setting, service));
  }
  await addApi(app, setting);
  app.setNotFoundHandler(async (request, reply) => {
    if (wantsPage(request)) return sendPage(request, reply);
    sendError(reply, 404, 'not-found', 'There is nothing at this address');
    return reply;
  });
  return app;
}
