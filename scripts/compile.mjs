// node compile.mjs PART builds one part of dist/.
import { readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { filesUnder } from './run.mjs';

// Whatever the caller's environment says, users get React's production build.
process.env.NODE_ENV = 'production';

/**
 * The server sends these as they are, and so spends no time compressing.
 * @returns {void}
 */
function compress() {
  for (const file of filesUnder('dist/web').filter((path) => /\.(js|css|svg)$/.test(path))) {
    const content = readFileSync(file);
    writeFileSync(`${file}.gz`, gzipSync(content, { level: 9 }));
    writeFileSync(`${file}.br`, brotliCompressSync(content));
  }
}

const [, , part] = process.argv;
if (part === 'server') await (await import('tsdown')).build({ logLevel: 'error' });
else if (part === 'app') await (await import('vite')).build({ logLevel: 'error' });
else if (part === 'compressed') compress();
else throw new Error(`There is no part called ${part}`);
