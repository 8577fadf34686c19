import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { fail, ROOT, runTool } from './run.mjs';

const STAMP = join(ROOT, 'dist', '.built-from');
const INPUT_FOLDERS = ['src', 'scripts'];
const INPUT_FILES = ['package.json', 'package-lock.json', 'vite.config.ts', 'tsdown.config.ts'];

/**
 * @param {string} folder
 * @returns {string[]}
 */
function filesUnder(folder) {
  const paths = readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' });
  return paths.map((path) => join(ROOT, folder, path)).filter((path) => statSync(path).isFile());
}

/** @returns {string} */
function hashOfSources() {
  const files = [...INPUT_FOLDERS.flatMap(filesUnder), ...INPUT_FILES.map((f) => join(ROOT, f))];
  const hash = createHash('sha256');
  for (const file of files
    .filter((path) => existsSync(path) && !path.endsWith('.test.ts'))
    .sort()) {
    hash.update(relative(ROOT, file)).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/**
 * The server sends these as they are, and so spends no time compressing.
 * @returns {void}
 */
function compressWebFiles() {
  for (const file of filesUnder('dist/web').filter((path) => /\.(js|css|svg)$/.test(path))) {
    const content = readFileSync(file);
    writeFileSync(`${file}.gz`, gzipSync(content, { level: 9 }));
    writeFileSync(`${file}.br`, brotliCompressSync(content));
  }
}

/** @returns {void} */
export function build() {
  console.error('Building Stikk.');
  const sources = hashOfSources();
  rmSync(STAMP, { force: true });
  // Whatever the caller's environment says, users get React's production build.
  const { NODE_ENV } = process.env;
  process.env.NODE_ENV = 'production';
  const built =
    runTool('tsdown', 'tsdown', ['--log-level', 'warn']) &&
    runTool('vite', 'vite', ['build', '--logLevel', 'warn']);
  if (NODE_ENV === undefined) delete process.env.NODE_ENV;
  else process.env.NODE_ENV = NODE_ENV;
  if (!built) fail('The build failed.');
  compressWebFiles();
  writeFileSync(STAMP, sources);
}

/**
 * Builds, unless dist/ was built from the sources as they are now.
 * @returns {void}
 */
export function ensureBuilt() {
  if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== hashOfSources()) build();
}
