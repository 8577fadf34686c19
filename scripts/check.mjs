// All that can be checked without running the code.
import { ensureInstalled } from './install.mjs';
import { fail, runTool } from './run.mjs';

const TYPE_PROJECTS = ['tsconfig.core.json', 'tsconfig.json', 'src/web/tsconfig.json'];

/** @type {string[]} */
const failures = [];

/**
 * @param {string} name
 * @param {string} dependency
 * @param {string} command
 * @param {string[]} args
 * @returns {void}
 */
function check(name, dependency, command, args) {
  console.log(`\n== ${name}`);
  if (!runTool(dependency, command, args, 1)) failures.push(name);
}

ensureInstalled();
check('Lint', '@biomejs/biome', 'biome', ['ci', '--error-on-warnings', '.']);
for (const project of TYPE_PROJECTS) {
  // What tsc remembers makes the next run several times as quick.
  const memory = `node_modules/.cache/${project.replaceAll('/', '-')}.tsbuildinfo`;
  check(`Types of ${project}`, 'typescript', 'tsc', [
    '-p',
    project,
    '--incremental',
    '--tsBuildInfoFile',
    memory,
  ]);
}
check('Import rules', 'dependency-cruiser', 'depcruise', ['src']);
check('Dead code', 'knip', 'knip', ['--no-progress']);
if (failures.length > 0) fail(`\nFailed: ${failures.join(', ')}`);
