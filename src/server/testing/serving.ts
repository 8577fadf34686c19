import { afterAll } from 'vitest';
import { seededBots } from '../../table/testing/tables.ts';
import { buildApp } from '../app.ts';
import { drain } from '../listen.ts';
import { openDatabase } from '../storage/database.ts';
import { inThisProcess } from './jobs.ts';

// The worker's script exists only in a build.
const bots = { think: seededBots(1), close: async () => {} };
const stops = [];
afterAll(() => Promise.all(stops.map((stop) => stop())));

/** A server in this process, on loopback. */
export async function serving(location, options) {
  const database = await openDatabase(location);
  const app = await buildApp(import.meta.dirname, database, {
    bots,
    heavyJobs: inThisProcess(database),
    ...options,
  });
  const url = await app.listen({ host: '127.0.0.1', port: 0 });
  let stopping = null;
  function stop() {
    stopping ??= drain(app).then(database.close);
    return stopping;
  }
  stops.push(stop);
  return { url, app, database, stop };
}
