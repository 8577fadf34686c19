// Programs that the tests need from the system.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run } from './run.mjs';

/**
 * @param {...string} names the best first
 * @returns {string | undefined}
 */
export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * Takes the system's packages, where that needs no password.
 * @param {string[]} packages
 * @returns {boolean} whether they were installed
 */
export function installWithApt(packages) {
  if (process.getuid?.() !== 0 || !findOnPath('apt-get')) return false;
  console.error(`Installing ${packages.join(' and ')} for the tests.`);
  return (
    run('apt-get', ['update', '-qq']) &&
    run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages])
  );
}

/** @returns {string | undefined} */
export function findFirefox() {
  const { FIREFOX } = process.env;
  if (FIREFOX) return [FIREFOX].find(existsSync);
  const onMac = ['/Applications/Firefox.app/Contents/MacOS/firefox'].find(existsSync);
  return findOnPath('firefox-esr', 'firefox') ?? onMac;
}

/** @returns {boolean} */
export function hasWebKit() {
  return ['WebKitWebDriver', 'Xvfb'].every((name) => findOnPath(name));
}
