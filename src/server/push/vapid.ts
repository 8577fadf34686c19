// How the server identifies itself to a push service (RFC 8292).
import { generateVAPIDKeys, getVapidHeaders, type VapidKeys } from 'web-push';
import type { Queries } from '../db/engine.ts';
import type { Database } from '../storage/database.ts';

function storedKeys(db: Queries): Promise<VapidKeys | undefined> {
  return db
    .selectFrom('push_keys')
    .select(['public_key as publicKey', 'private_key as privateKey'])
    .executeTakeFirst();
}

/** Made when first asked for. They are read anew each time, as a restore may replace them. */
export async function serverKeys(database: Database): Promise<VapidKeys> {
  for (;;) {
    const keys = await database.read(storedKeys);
    if (keys) return keys;
    const { publicKey, privateKey } = generateVAPIDKeys();
    await database.write((db) =>
      db
        .insertInto('push_keys')
        .values({ id: 1, public_key: publicKey, private_key: privateKey })
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
  }
}

/** For a server that has no public name. It is a real address, and names no wrong sender. */
export const NAMELESS_SUBJECT = 'https://www.rfc-editor.org/rfc/rfc8292';

const DOMAIN = /^(?=.{1,253}$)([a-z\d-]+\.)+[a-z][a-z\d-]+$/;
const NOT_PUBLIC = /\.(localhost|local|localdomain|lan|home|internal|arpa|test|invalid|example)$/;

/** The site's own address, from the first name that is public. Apple refuses a subject that is not. */
export function subjectFrom(origins: readonly (string | undefined)[]): string {
  const name = origins
    .map((origin = '') => (URL.canParse(origin) ? new URL(origin).hostname : ''))
    .find((each) => DOMAIN.test(each) && !NOT_PUBLIC.test(each));
  return name === undefined ? NAMELESS_SUBJECT : `https://${name}`;
}

/** Apple asks that a token is renewed at most once an hour. One is valid for twelve. */
const TOKEN_KEPT_MS = 2 * 3_600_000;
const TOKENS_KEPT = 1000;

type Signer = (audience: string, subject: string, keys: VapidKeys) => string;

/** Gives the `Authorization` header. Tokens expire by the real clock, whatever the tables' says. */
export function signer(): Signer {
  const tokens = new Map<string, { readonly header: string; readonly madeAt: number }>();
  return (audience, subject, { publicKey, privateKey }) => {
    const name = `${audience} ${subject} ${publicKey}`;
    const kept = tokens.get(name);
    if (kept && Date.now() - kept.madeAt < TOKEN_KEPT_MS) return kept.header;
    const headers = getVapidHeaders(audience, subject, publicKey, privateKey, 'aes128gcm');
    if (tokens.size >= TOKENS_KEPT) tokens.clear();
    tokens.set(name, { header: headers.Authorization, madeAt: Date.now() });
    return headers.Authorization;
  };
}
