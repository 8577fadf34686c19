// WebKit's driver tells of no errors, so these tests serve a copy of the app that notes its own.
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { startServer } from '../../browser/testing/app.ts';
import { startHost } from '../../browser/testing/host.ts';

/** Runs in the page, before the app. The notes outlast a reload. */
function noteErrors() {
  // A page that is being left is refused the scripts that it is still fetching.
  let isLeaving = false;
  addEventListener('beforeunload', () => (isLeaving = true));
  addEventListener('pageshow', () => (isLeaving = false));
  function note(text) {
    if (!isLeaving) sessionStorage.errors = `${sessionStorage.errors ?? ''}${text}\n`;
  }
  addEventListener('error', ({ message }) => note(message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  addEventListener('securitypolicyviolation', (event) => note(event.violatedDirective));
  console.error = (...parts) => note(parts.join(' '));
}

/** Runs in the page. */
export function takeErrors() {
  if (!location.protocol.startsWith('http')) return [];
  const { errors = '' } = sessionStorage;
  sessionStorage.removeItem('errors');
  return errors.split('\n').filter(Boolean);
}

function watch(folder) {
  const page = join(folder, 'index.html');
  const script = '<script src="./assets/note-errors.js"></script>';
  writeFileSync(join(folder, 'assets/note-errors.js'), `(${noteErrors})();`);
  writeFileSync(page, readFileSync(page, 'utf8').replace('<script', `${script}<script`));
}

export async function startWatchedServer() {
  const copy = mkdtempSync(join(tmpdir(), 'stikk-watched-'));
  for (const name of ['dist', 'package.json']) cpSync(name, join(copy, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
  watch(join(copy, 'dist/web'));
  const { url, stop } = await startServer(join(copy, 'dist/cli.js'));
  return { url, stop: () => stop().finally(() => rmSync(copy, { recursive: true })) };
}

export async function startWatchedHost() {
  const host = await startHost();
  watch(join(host.root, new URL(host.url).pathname));
  return host;
}
