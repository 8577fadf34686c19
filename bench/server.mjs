// A built server on a throwaway database, with synced commits.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findPostgres, startCluster } from '../scripts/postgres.mjs';
import { fail, ROOT } from '../scripts/run.mjs';

/**
 * @typedef {object} Server
 * @property {string} url
 * @property {readonly string[]} flags that name its database
 * @property {() => number} peakMegabytes since it was last asked, with its second process; on Linux, and elsewhere NaN
 * @property {() => number} cpuSeconds of its first process
 * @property {() => Promise<unknown>} kill
 */

export const OWN_COMMAND = join(ROOT, 'dist', 'cli.js');
const SAMPLE_MS = 25;
const TICKS_A_SECOND = 100;

/** @type {(pid: number | string | undefined, name: string) => string} */
function procFile(pid, name) {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

/**
 * What a process and its children hold now. The code that they share is counted once.
 * @param {number | undefined} pid
 * @returns {number}
 */
function megabytesOf(pid) {
  /** @type {(each: number | string | undefined, field: string) => number} */
  const kilobytes = (each, field) =>
    Number(new RegExp(`${field}:\\s+(\\d+)`).exec(procFile(each, 'status'))?.[1]);
  const children = procFile(pid, `task/${pid}/children`).split(' ').filter(Boolean);
  const theirs = children.reduce((sum, child) => sum + (kilobytes(child, 'RssAnon') || 0), 0);
  return (kilobytes(pid, 'VmRSS') + theirs) / 1024;
}

/**
 * @param {readonly string[]} flags
 * @param {string} command
 * @returns {Promise<Server>}
 */
async function startServer(flags, command) {
  const args = ['--max-old-space-size=512', command, 'serve', '--port', '0', '--log-level', 'warn'];
  const child = spawn(process.execPath, [...args, ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, STIKK_DATABASE: undefined, STIKK_HOST: undefined },
  });
  let peak = 0;
  const sampling = setInterval(() => {
    peak = Math.max(peak, megabytesOf(child.pid));
  }, SAMPLE_MS);
  const exited = once(child, 'exit').finally(() => clearInterval(sampling));
  return {
    url: String(await once(child.stdout, 'data')).trim(),
    flags,
    peakMegabytes() {
      const since = peak;
      peak = 0;
      return since;
    },
    cpuSeconds() {
      const [user, system] = procFile(child.pid, 'stat').split(') ')[1]?.split(' ').slice(11) ?? [];
      return (Number(user) + Number(system)) / TICKS_A_SECOND;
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
 * @param {(start: (command?: string) => Promise<Server>) => Promise<Value>} work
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
    return await work(async (command = OWN_COMMAND) => {
      const server = await startServer(flags, command);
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
