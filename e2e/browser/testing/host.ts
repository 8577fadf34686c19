import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';

/** As a strict host does, this one refuses a file whose ending it does not know. */
const MEDIA_TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.zip': 'application/zip',
  '.woff2': 'font/woff2',
};

/** A web host that only serves files, with a copy of the app in each of the folders. */
export async function startHost(folders = ['/club/stikk/'], missingStatus = 404) {
  const root = mkdtempSync(join(tmpdir(), 'stikk-host-'));
  for (const folder of folders) {
    execFileSync(process.execPath, ['dist/cli.js', 'site', join(root, folder)]);
  }
  /** The addresses that were asked for in vain. */
  const missed = [];
  const asked = [];
  let hold = null;

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://host');
    asked.push(pathname);
    if (hold?.pattern.test(pathname)) await hold.released;
    // The browser may ask for the site's own icon, whatever the page says.
    if (pathname === '/favicon.ico') return response.writeHead(204).end();
    const file = join(root, decodeURI(pathname), pathname.endsWith('/') ? 'index.html' : '');
    try {
      if (!(extname(file) in MEDIA_TYPES)) throw new Error('Unknown ending');
      const content = readFileSync(file);
      response.writeHead(200, { 'content-type': MEDIA_TYPES[extname(file)] }).end(content);
    } catch {
      missed.push(pathname);
      response.writeHead(missingStatus, { 'content-type': 'text/html' }).end('Not found');
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    root,
    origin,
    url: origin + folders[0],
    missed,
    /** Answers for no file of that pattern until `release` is called. */
    holdBack(pattern) {
      let release = null;
      hold = { pattern, released: new Promise((resolve) => (release = resolve)) };
      return { release, timesAsked: () => asked.filter((path) => pattern.test(path)).length };
    },
    async stop() {
      server.closeAllConnections();
      await once(server.close(), 'close');
      rmSync(root, { recursive: true, force: true });
    },
  };
}
