import { ECDH } from 'node:crypto';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import * as z from 'zod';
import { subscribe, unsubscribe } from '../../online/notices/subscribing.ts';
import type { SubscriptionStore } from '../../online/notices/subscription.ts';
import { TableError } from '../../online/protocol.ts';
import type { TableService } from '../../online/service/table-service.ts';
import { LANGUAGES, type Language, preferredLanguage } from '../../words/language.ts';
import { hashOf } from '../common/secrets.ts';
import { checked } from '../http/body.ts';
import type { Database } from '../storage/database.ts';
import { callerOf } from '../tables/routes.ts';
import { serviceAt } from './services.ts';
import { serverKeys, subjectFrom } from './vapid.ts';

/** It is part of a key, and PostgreSQL's may have about 2,700 bytes. */
const LONGEST_ENDPOINT = 2048;
const POINT_BYTES = 65;
const UNCOMPRESSED = 4;
const AUTH_BYTES = 16;

function isPublicKey(bytes: Buffer): boolean {
  try {
    ECDH.convertKey(bytes, 'prime256v1');
    return bytes.length === POINT_BYTES && bytes[0] === UNCOMPRESSED;
  } catch {
    return false;
  }
}

/** Some browsers have written keys with padding, so either kind of base64 is read. */
function keySchema(holds: (bytes: Buffer) => boolean, message: string): z.ZodType<string> {
  return z
    .string()
    .regex(/^[\w+/-]+={0,2}$/, message)
    .transform((text) => Buffer.from(text, 'base64'))
    .refine(holds, message)
    .transform((bytes) => bytes.toString('base64url'));
}

const endpointSchema = z
  .string()
  .refine((text) => URL.canParse(text), { message: 'must be a URL', abort: true })
  .transform((text) => new URL(text).href)
  .pipe(z.string().max(LONGEST_ENDPOINT));

const subscriptionSchema = z.object({
  endpoint: endpointSchema,
  keys: z.object({
    p256dh: keySchema(isPublicKey, 'must be an uncompressed P-256 public key, in base64url'),
    auth: keySchema(({ length }) => length === AUTH_BYTES, 'must be 16 bytes, in base64url'),
  }),
});

const requestSchema = z.object({
  subscription: subscriptionSchema.nullable(),
  endpoint: endpointSchema.optional(),
  language: z.enum(LANGUAGES).optional(),
  timeZone: z.string().optional(),
});

/** A browser may know a zone that this server does not, which is no reason to refuse it. */
function knownZone(timeZone = 'UTC'): string {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return 'UTC';
  }
}

function languageOf({ headers }: FastifyRequest): Language {
  const wishes = (headers['accept-language'] ?? '').split(',');
  return preferredLanguage(wishes.map((wish) => wish.replace(/;.*/, '').trim()));
}

export interface PushSetting {
  readonly database: Database;
  readonly service: TableService;
  readonly store: SubscriptionStore;
  /** The push services that are allowed beside the browsers' own. */
  readonly otherOrigins: readonly string[];
  now(): number;
}

export function addPushRoutes(api: FastifyInstance, setting: PushSetting): void {
  const { database, service, store, otherOrigins, now } = setting;

  api.get('/push', async () => ({ key: (await serverKeys(database)).publicKey }));

  api.post('/tables/:id/push', async (request) => {
    const { table, token } = callerOf(request);
    if (token === null) throw new TableError('wrong-token', "This takes a seat's present token");
    const seat = { table, tokenHash: hashOf(token) };
    const asked = checked(requestSchema, request.body);
    if (asked.subscription === null) {
      await unsubscribe(service.tables, store, seat, asked.endpoint);
      return {};
    }

    const { endpoint, keys } = asked.subscription;
    if (serviceAt(endpoint, otherOrigins) === null) {
      const refusal = "is not at a browser's own push service, or one named by --push-origin";
      throw new TableError('bad-request', `subscription.endpoint: ${refusal}`);
    }
    const device = {
      keys,
      language: asked.language ?? languageOf(request),
      timeZone: knownZone(asked.timeZone),
      // A proxy may replace the host, and a browser may withhold the origin.
      subject: subjectFrom([request.headers.origin, `https://${request.host}`]),
      subscribedAt: now(),
    };
    await subscribe(service.tables, store, { ...seat, endpoint }, device);
    return {};
  });
}
