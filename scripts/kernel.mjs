// The kernel is kept compiled, so that a build needs no second compiler. A test holds it to its source.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assemble } from './assemble.mjs';
import { ROOT } from './run.mjs';

const base64 = Buffer.from(await assemble('score')).toString('base64');
writeFileSync(join(ROOT, 'src/net/kernel.json'), `${JSON.stringify({ base64 }, null, 2)}\n`);
