// Times an import over HTTP on each database, beside writing the same bytes to a file and syncing.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withError } from './figures.mjs';
import { callClubs, onNewDatabase, winnersOnly } from './server.mjs';

const RESULTS = 50_000;
const RUNS = 5;

const IMPORT = JSON.stringify({ id: 'import', type: 'import', results: winnersOnly(RESULTS) });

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
  const { id, editKey = '' } = await callClubs(`${url}api/clubs`, '', '{"name": "Bench"}');
  const club = `${url}api/clubs/${id}`;
  await time(`${kind}: import`, () => callClubs(`${club}/changes`, editKey, IMPORT));
  note(`${kind}: peak MB`, peakMegabytes());
  await time(`${kind}: read all`, () => callClubs(club, editKey));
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
