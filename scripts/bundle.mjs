import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fail, filesUnder, ROOT, runStep } from './run.mjs';

const STAMP = join(ROOT, 'dist', '.built-from');
const SOURCE_FOLDERS = ['src', 'scripts'];
const SETTINGS = ['package.json', 'package-lock.json', 'vite.config.ts', 'tsdown.config.ts'];
const STEPS = Object.entries({
  server: 'the server and the command',
  app: 'the app',
  compressed: 'compressed copies',
});

/** @returns {string} */
function hashOfSources() {
  const sources = SOURCE_FOLDERS.flatMap(filesUnder).filter((path) => !path.endsWith('.test.ts'));
  const settings = SETTINGS.map((name) => join(ROOT, name)).filter(existsSync);
  const hash = createHash('sha256');
  for (const file of [...sources, ...settings].sort()) {
    hash.update(relative(ROOT, file)).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** @returns {void} */
export function build() {
  const sources = hashOfSources();
  rmSync(STAMP, { force: true });
  for (const [index, [part, name]] of STEPS.entries()) {
    const label = `Building ${index + 1} of ${STEPS.length}: ${name}`;
    if (!runStep(label, [process.execPath, 'scripts/compile.mjs', part])) {
      fail('The build failed, for the reason above.');
    }
  }
  writeFileSync(STAMP, sources);
}

/**
 * Builds, unless dist/ was built from the sources as they are now.
 * @returns {void}
 */
export function ensureBuilt() {
  if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== hashOfSources()) build();
}
