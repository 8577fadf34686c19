import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { renderUnicodeCompact } from 'uqr';
import { buildApp } from '../../server/app.ts';
import { holdsData } from '../../server/backup/save.ts';
import { log } from '../../server/common/log.ts';
import {
  backupFolderOf,
  connect,
  type DatabaseLocation,
  sqlitePathOf,
  using,
  versionAt,
} from '../../server/db/connect.ts';
import type { Closed } from '../../server/http/setting.ts';
import { drain, listen, urlsOf } from '../../server/listen.ts';
import { type Database, openDatabase } from '../../server/storage/database.ts';
import { DEFAULT_PORT } from '../common/arguments.ts';
import { causeOf, codeOf, Failure, print, printable } from '../common/output.ts';
import { findWebRoot } from '../common/web-root.ts';

export interface ServeOptions extends DatabaseLocation {
  readonly host: string;
  readonly port?: number;
  readonly trustProxy?: string;
  readonly pushOrigin?: readonly string[];
  readonly logLevel: string;
  readonly closed?: Closed;
  readonly maxStorage?: number;
  readonly metricsPort?: number;
  readonly metricsHost: string;
}

/** Whatever hangs, the server has ended ten seconds after it was told to. */
const LAST_MOMENT_MS = 9500;

const DEFAULT_PORTS = Array.from({ length: 100 }, (_, step) => DEFAULT_PORT + step);

function whyNot(error: unknown, { host, port = DEFAULT_PORT }: ServeOptions): Failure {
  if (codeOf(error) === 'EADDRINUSE') {
    return new Failure(`Port ${port} is in use; choose another with --port, or --port 0 for any`);
  }
  return new Failure(`Cannot listen on ${host}, port ${port}: ${causeOf(error)}`);
}

async function warnIfDatabaseIsGone(location: DatabaseLocation): Promise<void> {
  const [path, backups] = [sqlitePathOf(location), backupFolderOf(location)];
  if (location.database !== undefined) return;
  const names = await readdir(backups).catch(() => []);
  if (!names.some((name) => name.endsWith('.jsonl'))) return;
  const isSetUp = (await versionAt(location)) > 0;
  if (isSetUp && (await using(await connect(location, 'ro'), ({ read }) => read(holdsData))))
    return;
  const state = existsSync(path) ? 'empty' : 'missing';
  const advice = `"stikk restore FILE" brings them back from a backup in ${backups}`;
  log.warn(printable(`${path} is ${state}, so Stikk starts with no clubs. ${advice}`));
}

async function announce(
  address: AddressInfo,
  database: Database,
  { trustProxy }: ServeOptions,
): Promise<void> {
  const urls = urlsOf(address);
  log.info(
    { database: database.label },
    `Clubs and tables are kept in ${printable(database.label)}`,
  );
  log.info({ urls }, 'Stikk is ready. Open this address in a browser; Ctrl-C stops the server.');
  for (const url of urls) await print(url);
  const [, onHomeNetwork] = urls;
  // Behind a proxy, phones use the proxy's address.
  if (onHomeNetwork === undefined || trustProxy !== undefined) return;
  await print(`\nScan this with a phone on the same network to open ${onHomeNetwork}`);
  await print(renderUnicodeCompact(onHomeNetwork, { border: 2 }));
}

async function serveMetrics(
  server: Server,
  { metricsHost: host, metricsPort: port }: ServeOptions,
): Promise<void> {
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw new Failure(`Cannot serve metrics on ${host}, port ${port}: ${causeOf(error)}`);
  });
  const url = `${urlsOf(server.address() as AddressInfo)[0]}metrics`;
  log.info({ metrics: url }, `Metrics are at ${url}`);
}

async function serveFrom(
  webRoot: string,
  database: Database,
  options: ServeOptions,
): Promise<void> {
  const hasMetrics = options.metricsPort !== undefined;
  const app = await buildApp(webRoot, database, { ...options, hasMetrics, keepsHouse: true });
  const ports = options.port === undefined ? DEFAULT_PORTS : [options.port];
  async function open(): Promise<AddressInfo> {
    if (app.metrics) await serveMetrics(app.metrics, options);
    return listen(app, options.host, ports).catch((error: unknown) => {
      throw whyNot(error, options);
    });
  }
  const address = await open().catch(async (error: unknown) => {
    await app.close();
    throw error;
  });
  const stopped = new Promise<string>((resolve) => {
    process.on('SIGINT', resolve).on('SIGTERM', resolve);
  });

  if (options.port === undefined && address.port !== DEFAULT_PORT) {
    log.warn(`Port ${DEFAULT_PORT} is in use. A browser keeps saved matches apart for each port.`);
  }
  await announce(address, database, options);
  log.info({ signal: await stopped }, 'Stopping.');
  // Nothing is acknowledged before it is stored, so nothing is lost by not waiting.
  setTimeout(() => process.exit(0), LAST_MOMENT_MS).unref();
  await drain(app);
}

export async function serve(options: ServeOptions): Promise<void> {
  log.level = options.logLevel;
  const webRoot = findWebRoot();
  await warnIfDatabaseIsGone(options);
  const database = await openDatabase(options);
  try {
    await serveFrom(webRoot, database, options);
  } finally {
    await database.close();
  }
}
