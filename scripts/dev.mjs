import { ensureInstalled } from './install.mjs';
import { runTool } from './run.mjs';

ensureInstalled();
process.exitCode = runTool('vite', 'vite', process.argv.slice(2), 1) ? 0 : 1;
