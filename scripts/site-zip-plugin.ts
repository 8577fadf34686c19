import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { zipSync } from 'fflate';
import type { Plugin } from 'vite';
import { SITE_ZIP } from '../src/site/files.ts';

function writeZip(folder: string): void {
  const entries: Record<string, Uint8Array> = {};
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const file = join(folder, name);
    // Unpacked without a folder of its own, it would overwrite a site's index.html.
    if (statSync(file).isFile()) entries[`stikk/${name.replaceAll(sep, '/')}`] = readFileSync(file);
  }
  writeFileSync(join(folder, SITE_ZIP), zipSync(entries));
}

/** Packs the built app, once the service worker has been written too. */
export function siteZipPlugin(): Plugin {
  return {
    name: 'stikk-site-zip',
    apply: 'build',
    closeBundle: {
      order: 'post',
      sequential: true,
      handler(error?: Error): void {
        const { root, build } = this.environment.config;
        if (!error) writeZip(resolve(root, build.outDir));
      },
    },
  };
}
