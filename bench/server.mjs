// A built server on a throwaway database, with synced commits.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findPostgres, startCluster } from '../scripts/postgres.mjs';
import { fail, ROOT } from '../scripts/run.mjs';

/**
 * @typedef {object} Server
 * @property {string} url
 * @property {() => number} peakMegabytes on Linux; elsewhere NaN
 * @property {() => Promise<unknown>} kill
 */

/**
 * @param {readonly string[]} flags
 * @returns {Promise<Server>}
 */
async function startServer(flags) {
  const args = [join(ROOT, 'dist', 'cli.js'), 'serve', '--port', '0', '--log-level', 'warn'];
  const child = spawn(process.execPath, [...args, ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, STIKK_DATABASE: undefined, STIKK_HOST: undefined },
  });
  const exited = once(child, 'exit');
  const status = `/proc/${child.pid}/status`;
  return {
    url: String(await once(child.stdout, 'data')).trim(),
    peakMegabytes() {
      const text = existsSync(status) ? readFileSync(status, 'utf8') : '';
      return Number(/VmHWM:\s+(\d+)/.exec(text)?.[1]) / 1024;
    },
    kill() {
      child.kill('SIGKILL');
      return exited;
    },
  };
}

/**
 * @template Value
 * @param {string} kind `sqlite` or `postgres`
 * @param {(start: () => Promise<Server>) => Promise<Value>} work
 * @returns {Promise<Value>}
 */
export async function onNewDatabase(kind, work) {
  const folder = mkdtempSync(join(tmpdir(), 'stikk-bench-'));
  const bin = kind === 'postgres' ? (findPostgres() ?? fail('PostgreSQL was not found.')) : null;
  const cluster = bin ? await startCluster(bin, { fsync: true }) : null;
  const flags = ['--data', folder, ...(cluster ? ['--database', cluster.urlOf('postgres')] : [])];
  /** @type {Server[]} */
  const servers = [];
  try {
    return await work(async () => {
      const server = await startServer(flags);
      servers.push(server);
      return server;
    });
  } finally {
    await Promise.all(servers.map((server) => server.kill()));
    await cluster?.remove();
    rmSync(folder, { recursive: true });
  }
}

/**
 * @param {string} url
 * @param {string} key
 * @param {string} [body]
 * @returns {Promise<Record<string, string>>}
 */
export async function callClubs(url, key, body) {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${key}` };
  const response = await fetch(url, { method: body ? 'POST' : 'GET', headers, body });
  if (!response.ok) throw new Error(await response.text());
  return JSON.parse(await response.text());
}

/**
 * Four results a day, won by seven players in turn.
 * @param {number} count
 * @returns {object[]}
 */
export function winnersOnly(count) {
  return Array.from({ length: count }, (_, index) => ({
    date: new Date(Date.UTC(1990, 0, 1 + Math.floor(index / 4))).toISOString().slice(0, 10),
    game: 'hearts',
    winners: [`Player ${index % 7}`],
  }));
}
