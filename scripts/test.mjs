import { spawnSync } from 'node:child_process';
import { ensureBuilt } from './bundle.mjs';
import { ensureChromium } from './chromium.mjs';
import { ensureInstalled } from './install.mjs';
import { ensurePostgres } from './postgres.mjs';
import { fail, ROOT, runTool } from './run.mjs';

const TYPE_PROJECTS = ['tsconfig.core.json', 'tsconfig.json', 'src/web/tsconfig.json'];

/** @type {string[]} */
const failures = [];

/**
 * @param {string} name
 * @param {() => boolean} passes
 * @returns {void}
 */
function check(name, passes) {
  console.log(`\n== ${name}`);
  if (!passes()) failures.push(name);
}

/** @returns {boolean} */
function canInstall() {
  const probes = ['git rev-parse --git-dir', 'npm view zod version --fetch-retries=0'];
  return probes.every((probe) => spawnSync(probe, { cwd: ROOT, shell: true }).status === 0);
}

ensureInstalled();
check('Lint', () => runTool('@biomejs/biome', 'biome', ['ci', '--error-on-warnings', '.'], 1));
for (const project of TYPE_PROJECTS) {
  check(`Types of ${project}`, () => runTool('typescript', 'tsc', ['-p', project], 1));
}
check('Import rules', () => runTool('dependency-cruiser', 'depcruise', ['src'], 1));
check('Dead code', () => runTool('knip', 'knip', ['--no-progress'], 1));
ensureBuilt();

const projects = ['unit', 'command'];
/** @type {string[]} */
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
if (canInstall()) projects.push('install');
else
  skipped.push('The installation tests did not run. They need a git clone and the npm registry.');

const filters = projects.map((project) => `--project=${project}`);
check('Tests', () => runTool('vitest', 'vitest', ['run', ...filters, ...process.argv.slice(2)], 1));

for (const message of skipped) console.error(message);
if (skipped.length > 0 && process.env.CI === 'true') failures.push('a suite that could not run');
if (failures.length > 0) fail(`\nFailed: ${failures.join(', ')}`);
