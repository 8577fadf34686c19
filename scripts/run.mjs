// The scripts in this folder are plain JavaScript: they run before anything is installed.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * @param {string} folder
 * @returns {string[]}
 */
export function filesUnder(folder) {
  const paths = readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' });
  return paths.map((path) => join(ROOT, folder, path)).filter((path) => statSync(path).isFile());
}

/**
 * Runs a program in the project's folder. Its output goes to standard error unless `stdout` is 1.
 * @param {string} program
 * @param {string[]} args
 * @param {1 | 2} stdout
 * @returns {boolean} whether it succeeded
 */
export function run(program, args, stdout = 2) {
  return spawnSync(program, args, { cwd: ROOT, stdio: ['ignore', stdout, 2] }).status === 0;
}

/**
 * Runs a slow program, and shows its progress and its errors on standard error.
 * @param {string} label
 * @param {string[]} command
 * @returns {boolean} whether it succeeded
 */
export function runStep(label, command) {
  return run(process.execPath, ['scripts/progress.mjs', label, ...command]);
}

/**
 * Runs a dependency's command without a shell, so that it works alike on every system.
 * @param {string} dependency
 * @param {string} command
 * @param {string[]} args
 * @param {1 | 2} stdout
 * @returns {boolean}
 */
export function runTool(dependency, command, args, stdout = 2) {
  const folder = join(ROOT, 'node_modules', dependency);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = join(folder, typeof bin === 'string' ? bin : bin[command]);
  return run(process.execPath, [file, ...args], stdout);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
