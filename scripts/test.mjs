import { execFile } from 'node:child_process';
import { ensureBuilt } from './bundle.mjs';
import { ensureChromium } from './chromium.mjs';
import { ensureInstalled } from './install.mjs';
import { ensurePostgres } from './postgres.mjs';
import { findFirefox, findOnPath, hasWebKit, installWithApt } from './programs.mjs';
import { fail, ROOT, runTool } from './run.mjs';

/**
 * Runs the static checks beside whatever comes next, and holds their output until they end.
 * @returns {Promise<boolean>} whether they passed
 */
function checkMeanwhile() {
  console.error('Checking lint, types, import rules and dead code.');
  return new Promise((resolve) => {
    const options = { cwd: ROOT, maxBuffer: Number.POSITIVE_INFINITY };
    execFile(process.execPath, ['scripts/check.mjs'], options, (error, stdout, stderr) => {
      process.stdout.write(stdout);
      process.stderr.write(stderr);
      resolve(error === null);
    });
  });
}

/**
 * What this machine can run, and a sentence on each suite that it cannot.
 * @typedef {{projects: string[], skipped: string[]}} Plan
 */

const QUICK_PROJECTS = ['unit', 'generic', 'stubbing'];
const NO_CHROMIUM =
  'The tests in Chromium did not run. Install it (as root: npx playwright-core install ' +
  '--with-deps chromium), or set CHROMIUM to its path.';
const NO_POSTGRES =
  'The storage tests ran on SQLite only, and not on PostgreSQL. Install its server (as root: ' +
  'apt-get install postgresql), or set POSTGRES_BIN to the folder that holds initdb.';

/** A test that needs one of these skips itself without it. The packages are Debian's. */
const SLOW_NEEDS = [
  { name: 'WebKit', packages: ['webkit2gtk-driver', 'xvfb'], isThere: hasWebKit },
  { name: 'Firefox', packages: ['firefox-esr'], isThere: findFirefox },
  { name: 'Caddy', packages: ['caddy'], isThere: () => findOnPath('caddy') },
];

/** @returns {Promise<Plan>} */
async function prepareUsual() {
  ensureBuilt();
  const projects = [...QUICK_PROJECTS, 'heavy', 'command'];
  const skipped = [];
  if (await ensureChromium()) projects.push('browser');
  else skipped.push(NO_CHROMIUM);
  if (!ensurePostgres()) skipped.push(NO_POSTGRES);
  return { projects, skipped };
}

/** @returns {Promise<Plan>} */
async function prepareSlow() {
  ensureBuilt();
  const projects = ['slow'];
  const skipped = [];
  if (await ensureChromium()) projects.push('slow-browser');
  else skipped.push(NO_CHROMIUM);
  for (const { name, packages, isThere } of SLOW_NEEDS) {
    if (isThere() || (installWithApt(packages) && isThere())) continue;
    const command = `apt-get install ${packages.join(' ')}`;
    skipped.push(
      `The tests with ${name} did not run. Install it (on Debian, as root: ${command}).`,
    );
  }
  return { projects, skipped };
}

const flags = process.argv.slice(2);
const isSlow = flags.includes('--slow');
const vitestFlags = flags.filter((flag) => flag !== '--quick' && flag !== '--slow');

/** @returns {Plan | Promise<Plan>} */
function prepare() {
  if (flags.includes('--quick')) return { projects: QUICK_PROJECTS, skipped: [] };
  return isSlow ? prepareSlow() : prepareUsual();
}

ensureInstalled();
const checked = isSlow || checkMeanwhile();
const { projects, skipped } = await prepare();

/** @type {string[]} */
const failures = [];

const filters = projects.map((project) => `--project=${project}`);
console.log('\n== Tests');
if (!runTool('vitest', 'vitest', ['run', ...filters, ...vitestFlags], 1))
  failures.push('the tests');

if (!(await checked)) failures.push('the static checks');

for (const message of skipped) console.error(message);
if (skipped.length > 0 && process.env.CI === 'true') failures.push('a suite that could not run');
if (failures.length > 0) fail(`\nFailed: ${failures.join(', ')}`);
