import { execFile } from 'node:child_process';
import { ensureBuilt } from './bundle.mjs';
import { ensureChromium } from './chromium.mjs';
import { ensureInstalled } from './install.mjs';
import { ensurePostgres } from './postgres.mjs';
import { fail, ROOT, runTool } from './run.mjs';

/**
 * Runs the static checks beside whatever comes next, and holds their output until they end.
 * @returns {Promise<boolean>} whether they passed
 */
function checkMeanwhile() {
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
 * Builds, and finds or installs what the other suites need.
 * @returns {Promise<{projects: string[], skipped: string[]}>}
 */
async function prepareTheRest() {
  ensureBuilt();
  const projects = ['heavy', 'command'];
  const skipped = [];
  if (await ensureChromium()) projects.push('browser');
  else {
    skipped.push(
      'The browser tests did not run. Install Chromium (as root: npx playwright-core install ' +
        '--with-deps chromium), or set CHROMIUM to its path.',
    );
  }
  if (!ensurePostgres()) {
    skipped.push(
      'The storage tests ran on SQLite only, and not on PostgreSQL. Install its server (as root: ' +
        'apt-get install postgresql), or set POSTGRES_BIN to the folder that holds initdb.',
    );
  }
  return { projects, skipped };
}

const isQuick = process.argv.includes('--quick');
const vitestFlags = process.argv.slice(2).filter((flag) => flag !== '--quick');

ensureInstalled();
console.error('Checking lint, types, import rules and dead code.');
const checked = checkMeanwhile();
const { projects, skipped } = isQuick ? { projects: [], skipped: [] } : await prepareTheRest();

/** @type {string[]} */
const failures = [];

const filters = ['unit', 'generic', 'stubbing', ...projects].map(
  (project) => `--project=${project}`,
);
console.log('\n== Tests');
if (!runTool('vitest', 'vitest', ['run', ...filters, ...vitestFlags], 1))
  failures.push('the tests');

if (!(await checked)) failures.push('the static checks');

for (const message of skipped) console.error(message);
if (skipped.length > 0 && process.env.CI === 'true') failures.push('a suite that could not run');
if (failures.length > 0) fail(`\nFailed: ${failures.join(', ')}`);
