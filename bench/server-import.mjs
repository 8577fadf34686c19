// Times an import over HTTP on each database, beside writing the same bytes to a file and syncing.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withError } from './figures.mjs';
import { onNewDatabase } from './server.mjs';

const RESULTS = 50_000;
const RUNS = 5;

const results = Array.from({ length: RESULTS }, (_, index) => ({
  date: new Date(Date.UTC(1990, 0, 1 + Math.floor(index / 4))).toISOString().slice(0, 10),
  game: 'hearts',
  winners: [`Player ${index % 7}`],
}));
const IMPORT = JSON.stringify({ id: 'import', type: 'import', results });
const ADD = JSON.stringify({ id: 'add', type: 'add', result: results[0] });

/**
 * @param {string} url
 * @param {string} key
 * @param {string} [body]
 * @returns {Promise<Record<string, string>>}
 */
async function call(url, key, body) {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${key}` };
  const response = await fetch(url, { method: body ? 'POST' : 'GET', headers, body });
  if (!response.ok) throw new Error(await response.text());
  return JSON.parse(await response.text());
}

/** @type {Map<string, number[]>} */
const figures = new Map();

/** @type {(name: string, value: number) => void} */
function note(name, value) {
  figures.set(name, [...(figures.get(name) ?? []), value]);
}

/** @type {(name: string, work: () => unknown) => Promise<void>} */
async function time(name, work) {
  const started = performance.now();
  await work();
  note(`${name}, s`, (performance.now() - started) / 1000);
}

/** @type {(kind: string, server: import('./server.mjs').Server) => Promise<void>} */
async function measure(kind, { url, peakMegabytes }) {
  const { id, editKey = '' } = await call(`${url}api/clubs`, '', '{"name": "Bench"}');
  const club = `${url}api/clubs/${id}`;
  await time(`${kind}: import`, () => call(`${club}/changes`, editKey, IMPORT));
  note(`${kind}: peak MB`, peakMegabytes());
  await time(`${kind}: read all`, () => call(club, editKey));
  await time(`${kind}: add one`, () => call(`${club}/changes`, editKey, ADD));
}

const folder = mkdtempSync(join(tmpdir(), 'stikk-bench-'));
for (let run = 0; run < RUNS; run++) {
  await time('A synced file', () => writeFileSync(join(folder, `${run}`), IMPORT, { flush: true }));
  for (const kind of ['sqlite', 'postgres']) {
    await onNewDatabase(kind, async (start) => measure(kind, await start()));
  }
}
rmSync(folder, { recursive: true });
for (const [name, values] of figures) console.log(name.padEnd(24) + withError(values, 3));
