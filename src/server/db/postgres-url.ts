// What a database URL means, with TLS as psql has it.
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { ConnectionOptions } from 'node:tls';
import pg from 'pg';
import { StorageError } from './engine.ts';

const MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];
/** The `pg` library's own spellings, which a URL may have from before. */
const OTHER_MODES: Partial<Record<string, string>> = {
  'no-verify': 'require',
  true: 'verify-full',
  1: 'verify-full',
  0: 'disable',
  false: 'disable',
};
const TLS_SETTINGS = ['ssl', 'sslmode', 'sslrootcert', 'sslcert', 'sslkey', 'uselibpqcompat'];

export interface PostgresTarget {
  /** Holds no password. */
  readonly label: string;
  /** The ways to connect, in the order to try them. */
  readonly ways: readonly pg.ClientConfig[];
}

function refusal(message: string): StorageError {
  return new StorageError('refused', `--database${message}`);
}

function settingIn(query: URLSearchParams, name: string): string | undefined {
  return query.get(name) ?? process.env[`PG${name.toUpperCase()}`];
}

/** The file that a setting names, or else psql's usual one if it exists. */
function fileFor(query: URLSearchParams, name: string, usualName: string): string | undefined {
  const { APPDATA } = process.env;
  const folder = APPDATA ? join(APPDATA, 'postgresql') : join(homedir(), '.postgresql');
  const named = settingIn(query, name);
  const path = named || join(folder, usualName);
  if (named === 'system' || (!named && !existsSync(path))) return undefined;
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    throw refusal(`: cannot read ${path} (${(error as NodeJS.ErrnoException).code})`);
  }
}

function modeIn(query: URLSearchParams): string {
  const byDefault = settingIn(query, 'sslrootcert') === 'system' ? 'verify-full' : 'prefer';
  const given = query.get('sslmode') ?? query.get('ssl') ?? (process.env.PGSSLMODE || byDefault);
  const mode = OTHER_MODES[given] ?? given;
  if (!MODES.includes(mode)) throw refusal(`: sslmode must be one of ${MODES.join(', ')}`);
  return mode;
}

function tlsFor(mode: string, query: URLSearchParams, host: string): ConnectionOptions {
  const ca = fileFor(query, 'sslrootcert', 'root.crt');
  const cert = fileFor(query, 'sslcert', 'postgresql.crt');
  const key = cert && fileFor(query, 'sslkey', 'postgresql.key');
  // Without `host`, a certificate for an IP address is checked against "localhost".
  if (mode === 'verify-full') return { ca, cert, key, host, rejectUnauthorized: true };
  const rejectUnauthorized = mode === 'verify-ca' || ca !== undefined;
  return { ca, cert, key, rejectUnauthorized, checkServerIdentity: () => undefined };
}

function tlsWays(query: URLSearchParams, host: string): (ConnectionOptions | false)[] {
  const mode = modeIn(query);
  if (mode === 'disable' || host.startsWith('/')) return [false];
  const tls = tlsFor(mode, query, host);
  if (mode === 'allow') return [false, tls];
  return mode === 'prefer' ? [tls, false] : [tls];
}

/** Nothing of the URL is repeated but what pg found to be its host, port and database. */
function addressIn(url: string): pg.Client {
  try {
    // An unescaped / ? or # in a password makes part of it pass for a port or a database.
    if (!/^postgres(ql)?:\/\/[^/?#]*([/?#][^@]*)?$/.test(url)) throw new Error('Not a plain URL');
    return new pg.Client(url);
  } catch {
    throw refusal(
      ' must be like postgres://USER:PASSWORD@HOST:PORT/NAME, ' +
        'with any / ? # or @ in the password percent-encoded',
    );
  }
}

export function targetOf(url: string): PostgresTarget {
  const [start, ...rest] = url.split('?');
  const settings = rest.join('?').split('&');
  // pg would read these in its own way, and overrule what it is given beside the URL.
  const others = settings.filter((each) => !TLS_SETTINGS.includes(each.replace(/=.*/, '')));
  const connectionString = `${start}?${others.join('&')}`;
  const { host, port, database } = addressIn(connectionString);
  const ways = tlsWays(new URLSearchParams(rest.join('?')), host).map((ssl) => ({
    connectionString,
    ssl,
    keepAlive: true,
    fallback_application_name: 'stikk',
  }));
  return { label: `PostgreSQL at ${host}:${port}/${database}`, ways };
}
