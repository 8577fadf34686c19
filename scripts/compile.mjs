import { readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { build as buildForNode } from 'tsdown';
import { build as buildForBrowsers } from 'vite';
import { filesUnder } from './run.mjs';

// Whatever the caller's environment says, users get React's production build.
process.env.NODE_ENV = 'production';

await buildForNode({ logLevel: 'error' });
await buildForBrowsers({ logLevel: 'error' });

// The server sends these as they are, and so spends no time compressing.
for (const file of filesUnder('dist/web').filter((path) => /\.(js|css|svg)$/.test(path))) {
  const content = readFileSync(file);
  writeFileSync(`${file}.gz`, gzipSync(content, { level: 9 }));
  writeFileSync(`${file}.br`, brotliCompressSync(content));
}
