import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fail, filesUnder, ROOT, run } from './run.mjs';

const STAMP = join(ROOT, 'dist', '.built-from');
const SOURCE_FOLDERS = ['src', 'scripts'];
const SETTINGS = ['package.json', 'package-lock.json', 'vite.config.ts', 'tsdown.config.ts'];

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
  console.error('Building Stikk.');
  const sources = hashOfSources();
  rmSync(STAMP, { force: true });
  if (!run(process.execPath, ['scripts/compile.mjs'])) fail('The build failed.');
  writeFileSync(STAMP, sources);
}

/**
 * Builds, unless dist/ was built from the sources as they are now.
 * @returns {void}
 */
export function ensureBuilt() {
  if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== hashOfSources()) build();
}
