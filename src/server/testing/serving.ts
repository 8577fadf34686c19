import { afterAll } from 'vitest';
import { buildApp } from '../app.ts';
import { openDatabase } from '../database.ts';

const stops = [];
afterAll(() => Promise.all(stops.map((stop) => stop())));

/** A server in this process, on loopback. */
export async function serving(place) {
  const database = await openDatabase(place);
  const app = await buildApp(import.meta.dirname, database);
  const url = await app.listen({ host: '127.0.0.1', port: 0 });
  let stopping = null;
  function stop() {
    stopping ??= app.close().then(database.close);
    return stopping;
  }
  stops.push(stop);
  return { url, app, database, stop };
}
