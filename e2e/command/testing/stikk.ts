import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const PAGE = '<title>Stikk</title>';

/** A folder for one test file, with the built package in its node_modules and a stand-in app. */
export const FOLDER = mkdtempSync(join(tmpdir(), 'stikk-'));
const PACKAGE = join(FOLDER, 'node_modules', 'stikk');
export const CLI = join(PACKAGE, 'dist', 'cli.js');

cpSync(join(ROOT, 'dist'), join(PACKAGE, 'dist'), {
  recursive: true,
  filter: (path) => basename(path) !== 'web',
});
cpSync(join(ROOT, 'package.json'), join(PACKAGE, 'package.json'));
symlinkSync(join(ROOT, 'node_modules'), join(PACKAGE, 'node_modules'), 'junction');
mkdirSync(join(PACKAGE, 'dist', 'web'));
writeFileSync(join(PACKAGE, 'dist', 'web', 'index.html'), PAGE);

/** Stands in for the user's own data folder, which no test may touch. */
export const DATA_HOME = join(FOLDER, 'home');
const UNSET = { LANGUAGE: undefined, FORCE_COLOR: undefined, NO_COLOR: undefined };
const INHERITED = Object.entries(process.env).filter(([name]) => !name.startsWith('STIKK_'));
export const ENV = {
  ...Object.fromEntries(INHERITED),
  ...UNSET,
  LC_ALL: 'C',
  XDG_DATA_HOME: DATA_HOME,
};
const HUNG_MS = 120_000;
const started = [];

afterAll(async () => {
  for (const { child } of started) child.kill();
  await Promise.all(started.map(({ exited }) => exited));
  rmSync(FOLDER, { recursive: true });
});

function argumentsOf(line) {
  return [CLI, ...(typeof line === 'string' ? line.split(' ').filter(Boolean) : line)];
}

export function run(line, { input = '', env = {} } = {}) {
  const options = { cwd: FOLDER, input, env: { ...ENV, ...env }, encoding: 'utf8' };
  return spawnSync(process.execPath, argumentsOf(line), { ...options, timeout: HUNG_MS });
}

/** A running command, whose output so far is in `stdout` and `stderr`. */
export function start(line, launcher = []) {
  const [program, ...args] = [...launcher, process.execPath, ...argumentsOf(line)];
  const child = spawn(program, args, { cwd: FOLDER, env: ENV });
  started.push({ child, exited: once(child, 'exit') });
  const closed = once(child, 'close').then(([status]) => status);
  const running = { child, closed, stdout: '', stderr: '', until };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      running[name] += text;
    });
  }
  child.stdin.on('error', () => {});

  /** Waits until the output after `from` matches. */
  async function until(pattern, from = 0) {
    while (!pattern.test(running.stdout.slice(from))) {
      const next = await Promise.race([once(child.stdout, 'data'), closed.then(() => null)]);
      if (!next) throw new Error(`It ended without ${pattern}: ${running.stderr}`);
    }
    return running.stdout.slice(from);
  }
  return running;
}

export function jsonLines(text) {
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
