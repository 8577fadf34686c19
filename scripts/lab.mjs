// Bundles src/lab, as Node.js 20 runs no TypeScript, and runs it.
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureInstalled } from './install.mjs';
import { fail, ROOT } from './run.mjs';

ensureInstalled();
const { build } = await import('tsdown');
const outDir = mkdtempSync(join(ROOT, 'node_modules', '.lab-'));
const entry = join(ROOT, 'src/lab/main.ts');
await build({ config: false, entry, outDir, dts: false, fixedExtension: true, logLevel: 'error' });
const { main } = await import(pathToFileURL(join(outDir, 'main.mjs')).href);
rmSync(outDir, { recursive: true });

const learningKernel = async () => (await import('./assemble.mjs')).assemble('learn');
await main(learningKernel).catch((/** @type {Error} */ error) => fail(error.message));
