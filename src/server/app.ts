import helmet from '@fastify/helmet';
import files from '@fastify/static';
import Fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { addApi } from './api.ts';
import type { Database } from './database.ts';
import { sendError, sendFailure } from './errors.ts';
import { OTHER_BODY, REQUEST_MS } from './limits.ts';
import { log } from './log.ts';
import { type BotPool, botPool } from './tables/bot-pool.ts';
import { openHall } from './tables/open-hall.ts';
import { PlainUnlessSocket } from './tables/socket.ts';

const SELF = ["'self'"];
const NONE = ["'none'"];

const CONTENT_POLICY = {
  defaultSrc: SELF,
  // The expert's sums are done in WebAssembly. This allows no `eval`.
  scriptSrc: [...SELF, "'wasm-unsafe-eval'"],
  styleSrc: SELF,
  imgSrc: [...SELF, 'data:'],
  workerSrc: SELF,
  manifestSrc: SELF,
  formAction: SELF,
  baseUri: NONE,
  objectSrc: NONE,
  frameAncestors: NONE,
};

/** The build puts every script directly in dist. */
const BOT_WORKER = new URL('bot-worker.js', import.meta.url);

const FOR_EVER = 'public, max-age=31536000, immutable';

/** The app has routes of its own, such as /rules/hearts, and all of them start from one page. */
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
  readonly bots?: BotPool;
  readonly now?: () => number;
}

/** The server, not yet listening. `webRoot` is the folder of the built web app. */
export async function buildApp(
  webRoot: string,
  database: Database,
  { trustProxy, bots = botPool(BOT_WORKER), now = Date.now }: AppOptions = {},
): Promise<FastifyInstance> {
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

  // Nothing here asks for HTTPS, as the app must work on plain HTTP over a home network.
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
    strictTransportSecurity: false,
    referrerPolicy: { policy: 'no-referrer' },
    xFrameOptions: { action: 'deny' },
  });
  app.addHook('onSend', async (request, reply) => {
    reply.header('cache-control', cacheRule(request, reply));
    reply.header('vary', 'accept-encoding');
  });
  await app.register(files, {
    root: webRoot,
    preCompressed: true,
    cacheControl: false,
    dotfiles: 'ignore',
  });

  const { hall, close } = openHall(database, bots, now);
  app.addHook('onClose', close);
  await addApi(app, database, hall);
  app.setNotFoundHandler((request, reply) => {
    if (wantsPage(request)) reply.sendFile('index.html');
    else sendError(reply, 404, 'not-found', 'There is nothing at this address');
  });
  return app;
}
