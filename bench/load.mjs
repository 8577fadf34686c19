// Many online tables on one built server, each with a move every two seconds. Build first.
// Usage: node bench/load.mjs [--database sqlite|postgres] [--tables N] [--seconds N] [--ahead N]
//                            [--command CLI.js]
import { closeSync, fsyncSync, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { quantile, withError } from './figures.mjs';
import { LoadTable } from './load-table.mjs';
import { OWN_COMMAND, onNewDatabase } from './server.mjs';

const MOVE_MS = 2000;
/** Errors are taken over this many stretches of the run. */
const STRETCHES = 5;
const SET_UP_AT_ONCE = 100;

const { values: flags } = parseArgs({
  options: {
    database: { type: 'string', default: 'sqlite' },
    tables: { type: 'string', default: '1000' },
    seconds: { type: 'string', default: '60' },
    // Tables start from none up to this many moves into their match.
    ahead: { type: 'string', default: '100' },
    // Another build of Stikk, to measure in place of this one.
    command: { type: 'string', default: OWN_COMMAND },
  },
});
const TABLES = Number(flags.tables);
const MOVES = Math.ceil((Number(flags.seconds) * 1000) / MOVE_MS);

/** @returns {number} what a server that synced each move by itself could not exceed */
function syncsPerSecond() {
  const folder = mkdtempSync(join(tmpdir(), 'stikk-bench-'));
  const file = openSync(join(folder, 'log'), 'w');
  let syncs = 0;
  for (const end = performance.now() + 1000; performance.now() < end; syncs++) {
    writeSync(file, Buffer.alloc(4096));
    fsyncSync(file);
  }
  closeSync(file);
  rmSync(folder, { recursive: true });
  return syncs;
}

/** @type {(work: (number: number) => Promise<unknown>) => Promise<unknown>} */
function forEachTable(work) {
  let next = 0;
  const workers = Array.from({ length: SET_UP_AT_ONCE }, async () => {
    while (next < TABLES) await work(next++);
  });
  return Promise.all(workers);
}

/**
 * A delay counts from when the move was due, so a server that falls behind cannot hide it.
 * @param {LoadTable[]} tables
 * @param {string} url
 * @returns {Promise<number[][]>} the delays of each stretch, in milliseconds
 */
async function playOnTime(tables, url) {
  const stretches = Array.from({ length: STRETCHES }, () => /** @type {number[]} */ ([]));
  const start = performance.now() + MOVE_MS;
  const playing = tables.map(async (table, number) => {
    for (let move = 0; move < MOVES; move++) {
      const due = start + (move + number / TABLES) * MOVE_MS;
      await setTimeout(Math.max(0, due - performance.now()));
      const sent = Math.min(due, performance.now());
      const delay = (await table.move(url)) - sent;
      stretches[Math.floor((move * STRETCHES) / MOVES)]?.push(delay);
    }
  });
  await Promise.all(playing);
  return stretches;
}

console.log(`The disk syncs ${syncsPerSecond()} times a second.`);
await onNewDatabase(flags.database, async (start) => {
  const server = await start(flags.command);
  const tables = Array.from({ length: TABLES }, (_, number) => new LoadTable(number));
  await forEachTable(async (number) => {
    await tables[number]?.open(server.url);
    const ahead = (number * 37) % (Number(flags.ahead) + 1);
    for (let move = 0; move < ahead; move++) await tables[number]?.move(server.url);
  });

  const cpuBefore = server.cpuSeconds();
  const stretches = await playOnTime(tables, server.url);
  const cpu = server.cpuSeconds() - cpuBefore;
  const delays = stretches.flat();
  /** @type {(share: number) => string} */
  const delayAt = (share) =>
    withError(
      stretches.map((each) => quantile(each, share)),
      1,
    );
  const inTime = (100 * delays.filter((delay) => delay <= 100).length) / delays.length;
  console.log(`${flags.database}, ${TABLES} tables, ${delays.length} moves`);
  console.log(`Median ${delayAt(0.5)} ms, 99th percentile ${delayAt(0.99)} ms`);
  console.log(`Within 100 ms: ${inTime.toFixed(2)} %`);
  const perMove = ((1000 * cpu) / delays.length).toFixed(3);
  console.log(
    `The server's CPU: ${perMove} ms a move, and ${server.cpuSeconds().toFixed(1)} s since it started`,
  );
  console.log(`The server's peak memory: ${server.peakMegabytes().toFixed(0)} MB`);

  await server.kill();
  const { url } = await start(flags.command);
  let lost = 0;
  await forEachTable(async (number) => {
    const missing = (await tables[number]?.countLost(url)) ?? 0;
    lost += missing;
    tables[number]?.close();
  });
  console.log(`Acknowledged moves missing after kill -9: ${lost}`);
});
