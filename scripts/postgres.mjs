import { execFile, execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { installWithApt } from './programs.mjs';
import { fail } from './run.mjs';

/** Each holds a folder for every version that is installed. */
const USUAL_PARENTS = [
  '/usr/lib/postgresql',
  '/usr',
  '/opt/homebrew/opt',
  '/usr/local/opt',
  '/Applications/Postgres.app/Contents/Versions',
];
const VERSION_FOLDER = /^(pgsql-|postgresql@)?\d+$/;
const ON_PATH = (process.env.PATH ?? '').split(delimiter);

/** @returns {string[]} */
function usualFolders() {
  return USUAL_PARENTS.filter(existsSync).flatMap((parent) => {
    const versions = readdirSync(parent).filter((name) => VERSION_FOLDER.test(name));
    return versions.reverse().map((name) => join(parent, name, 'bin'));
  });
}

/**
 * PostgreSQL refuses to run as root, who therefore lends it the account `nobody`.
 * @returns {{ uid?: number, gid?: number }}
 */
function account() {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  return { uid, gid };
}

/**
 * @param {string} folder
 * @returns {boolean}
 */
function holdsServer(folder) {
  return ['initdb', 'postgres'].every((name) => {
    const program = join(folder, name);
    return existsSync(program) && spawnSync(program, ['--version'], account()).status === 0;
  });
}

/**
 * The folder named by POSTGRES_BIN, or else one with an installed server.
 * @returns {string | undefined}
 */
export function findPostgres() {
  const { POSTGRES_BIN } = process.env;
  return (POSTGRES_BIN ? [POSTGRES_BIN] : [...ON_PATH, ...usualFolders()]).find(holdsServer);
}

/**
 * Takes the system's package where that needs no password.
 * @returns {string | undefined}
 */
export function ensurePostgres() {
  const found = findPostgres();
  if (found) return found;
  const { POSTGRES_BIN } = process.env;
  if (POSTGRES_BIN) {
    fail(`POSTGRES_BIN is ${POSTGRES_BIN}, where initdb and postgres do not start.`);
  }
  return installWithApt(['postgresql']) ? findPostgres() : undefined;
}

/**
 * @typedef {object} Cluster
 * @property {(database: string) => string} urlOf
 * @property {string} folder holds its socket and its `data`
 * @property {() => number | undefined} pid
 * @property {() => Promise<void>} start
 * @property {() => Promise<void>} crash ends it at once, with no checkpoint
 * @property {() => Promise<void>} remove
 */

/**
 * Starts a throwaway server that listens only on a socket in its own folder.
 * @param {string} bin
 * @param {{ fsync?: boolean, port?: number }} [wanted] only a power cut or a benchmark can tell
 *   `fsync` from none; with a `port`, it listens on loopback too
 * @returns {Promise<Cluster>}
 */
export async function startCluster(bin, { fsync = false, port } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'stikk-pg-'));
  const { uid, gid } = account();
  if (uid !== undefined && gid !== undefined) chownSync(folder, uid, gid);
  const options = { uid, gid, cwd: folder, env: { PATH: process.env.PATH, LC_ALL: 'C' } };
  const data = ['-D', join(folder, 'data')];
  const settings = ['-U', 'stikk', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
  await promisify(execFile)(join(bin, 'initdb'), [...data, ...settings], options);

  /** @type {import('node:child_process').ChildProcess | undefined} */
  let server;
  const flags = [
    ...data,
    '-k',
    folder,
    ...(port ? ['-h', '127.0.0.1', '-p', String(port)] : ['-h', '']),
    '-c',
    `fsync=${fsync}`,
  ];

  /** @returns {Promise<void>} */
  function start() {
    const child = spawn(join(bin, 'postgres'), flags, options);
    server = child;
    let log = '';
    return new Promise((resolve, reject) => {
      child.on('exit', () => reject(new Error(`PostgreSQL did not start: ${log}`)));
      child.stderr.on('data', (text) => {
        log += text;
        if (/ready to accept (read-only )?connections/.test(log)) resolve();
      });
    });
  }

  /** @returns {Promise<void>} */
  async function crash() {
    if (server?.kill('SIGQUIT')) await once(server, 'exit');
  }

  await start();
  return {
    urlOf: (database) =>
      `postgres://stikk@localhost:${port ?? 5432}/${database}?host=${encodeURIComponent(folder)}`,
    folder,
    pid: () => server?.pid,
    start,
    crash,
    async remove() {
      await crash();
      rmSync(folder, { recursive: true });
    },
  };
}
