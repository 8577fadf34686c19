// Times an import over HTTP on each database, beside writing the same bytes to a file and syncing.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findPostgres, startCluster } from '../scripts/postgres.mjs';
import { ROOT } from '../scripts/run.mjs';

const RESULTS = 50_000;
const RUNS = 5;
const FOLDER = mkdtempSync(join(tmpdir(), 'stikk-bench-'));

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
 * @returns {Promise<Record<string, unknown>>}
 */
async function call(url, key, body) {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${key}` };
  const response = await fetch(url, { method: body ? 'POST' : 'GET', headers, body });
  if (!response.ok) throw new Error(await response.text());
  return JSON.parse(await response.text());
}

/**
 * Prints the mean and its standard error.
 * @param {string} name
 * @param {(run: number) => unknown} work
 * @returns {Promise<void>}
 */
async function measure(name, work) {
  const seconds = [];
  for (let run = 0; run < RUNS; run++) {
    const started = performance.now();
    await work(run);
    seconds.push((performance.now() - started) / 1000);
  }
  const mean = seconds.reduce((sum, each) => sum + each) / RUNS;
  const variance = seconds.reduce((sum, each) => sum + (each - mean) ** 2, 0) / (RUNS - 1);
  console.log(`${name.padEnd(24)}${mean.toFixed(3)} ± ${Math.sqrt(variance / RUNS).toFixed(3)} s`);
}

/**
 * @param {string} name
 * @param {string[]} flags
 * @returns {Promise<void>}
 */
async function measureServer(name, flags) {
  const args = [join(ROOT, 'dist', 'cli.js'), 'serve', '--port', '0', '--data', FOLDER, ...flags];
  const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const api = `${String(await once(server.stdout, 'data')).trim()}api/clubs`;
    const making = Array.from({ length: RUNS }, () => call(api, '', '{"name": "Bench"}'));
    const clubs = await Promise.all(making);
    /** @type {(path: string, body?: string) => (run: number) => Promise<unknown>} */
    const ask = (path, body) => (run) =>
      call(`${api}/${clubs[run]?.id}${path}`, String(clubs[run]?.editKey), body);
    await measure(`${name}: import`, ask('/changes', IMPORT));
    await measure(`${name}: read all`, ask(''));
    await measure(`${name}: add one`, ask('/changes', ADD));
  } finally {
    server.kill();
    await once(server, 'exit');
  }
}

await measure('A synced file', (run) => {
  writeFileSync(join(FOLDER, `${run}.json`), IMPORT, { flush: true });
});
await measureServer('SQLite', []);
const bin = findPostgres();
if (bin) {
  const cluster = await startCluster(bin, { fsync: true });
  await measureServer('PostgreSQL', ['--database', cluster.urlOf('postgres')]).finally(
    cluster.remove,
  );
} else console.error('PostgreSQL was not found, and is not measured.');
rmSync(FOLDER, { recursive: true });
