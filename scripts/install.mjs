import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, ROOT, runStep } from './run.mjs';

/**
 * @param {string} lockFile
 * @returns {Record<string, {version?: string, optional?: boolean}>}
 */
function packagesIn(lockFile) {
  const path = join(ROOT, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** @returns {boolean} */
function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, wanted]) =>
      path === '' || wanted.optional || installed[path]?.version === wanted.version,
  );
}

/** @returns {void} */
function checkNodeVersion() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  fail(`Building Stikk needs Node.js 20.19, 22.12 or later. This is ${process.versions.node}.`);
}

/**
 * Installs the dependencies, unless they already match the lock file.
 * @returns {void}
 */
export function ensureInstalled() {
  checkNodeVersion();
  if (isInstalled()) return;
  const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  const { npm_execpath: script } = process.env;
  const npm = script ? [process.execPath, script] : ['npm'];
  const command = [...npm, ...args, '--loglevel=error'];
  if (!runStep('Installing what Stikk needs (only once)', command)) {
    fail('The installation failed, for the reason above.');
  }
}

/** @returns {boolean} */
export function hasBuildTools() {
  return ['tsdown', 'vite'].every((tool) => existsSync(join(ROOT, 'node_modules', tool)));
}
