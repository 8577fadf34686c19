import { hash, randomBytes, timingSafeEqual } from 'node:crypto';

/** 128 random bits. It never begins with a hyphen, which a command would take for a flag. */
export function newSecret(): string {
  const secret = randomBytes(16).toString('base64url');
  return secret.startsWith('-') ? newSecret() : secret;
}

/** A key is too long to guess, so it needs neither salt nor a slow hash. */
export function hashOf(key: string): string {
  return hash('sha256', key);
}

export function keyFits(key: string | null, stored: string): boolean {
  return key !== null && timingSafeEqual(Buffer.from(hashOf(key)), Buffer.from(stored));
}

/** An id from an address, or one that nothing has. PostgreSQL cannot even compare some characters. */
export function safeId(id: string): string {
  return /^[\w-]+$/.test(id) ? id : '';
}

/** What an `Authorization` header carries. */
export function bearerIn(header: string | undefined): string | null {
  return /^Bearer +(\S+)$/i.exec(header ?? '')?.[1] ?? null;
}
