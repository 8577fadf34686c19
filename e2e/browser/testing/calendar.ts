import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { buildApp } from '../../../src/server/app.ts';
import { drain } from '../../../src/server/listen.ts';
import { openDatabase } from '../../../src/server/storage/database.ts';
import { inThisProcess } from '../../../src/server/testing/jobs.ts';
import { seededBots } from '../../../src/table/testing/tables.ts';

/** Serves the built app from this process, with a clock that stands still until `now` is set. */
export async function startServerAt(moment) {
  const data = mkdtempSync(join(tmpdir(), 'stikk-data-'));
  const database = await openDatabase({ data });
  const bots = { think: seededBots(1), close: async () => {} };
  const server = { now: moment, url: null, stop };
  const app = await buildApp(resolve('dist/web'), database, {
    bots,
    heavyJobs: inThisProcess(database),
    now: () => server.now,
  });
  server.url = await app.listen({ host: '127.0.0.1', port: 0 });

  async function stop() {
    await drain(app);
    await database.close();
    rmSync(data, { recursive: true, force: true });
  }
  return server;
}
