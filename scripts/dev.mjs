import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ensureBuilt } from './bundle.mjs';
import { ensureInstalled } from './install.mjs';
import { fail, ROOT, runTool } from './run.mjs';

// Vite reloads the app live, and passes /api on to a built server with data of its own.
const SERVE = ['dist/cli.js', 'serve', '--port', '0', '--data', '.dev-data'];

ensureInstalled();
ensureBuilt();
const server = spawn(process.execPath, SERVE, {
  cwd: ROOT,
  env: { ...process.env, STIKK_DATABASE: undefined },
});
let messages = '';
server.stderr.on('data', (text) => {
  messages += text;
});
const [url] = await Promise.race([once(server.stdout, 'data'), once(server, 'close')]);
if (server.exitCode !== null) fail(messages);

process.env.STIKK_DEV_API = String(url).trim();
process.exitCode = runTool('vite', 'vite', process.argv.slice(2), 1) ? 0 : 1;
server.kill();
