import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CLI, FOLDER, ROOT, run } from './testing/stikk.ts';

const PAGE = readFileSync(join(ROOT, 'dist/web/index.html'), 'utf8');
const web = join(CLI, '../web');
mkdirSync(join(web, 'assets'));
for (const name of ['sw.js', 'sw.js.gz', 'assets/a.js']) writeFileSync(join(web, name), name);
writeFileSync(join(web, 'index.html'), PAGE);

const filesIn = (folder) => readdirSync(join(FOLDER, folder), { recursive: true }).sort();

function folderWith(folder, files) {
  mkdirSync(join(FOLDER, folder));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(FOLDER, folder, name), text);
}

it('makes the folder, and writes only what a plain host needs', () => {
  expect(run(['site', 'new/på nettet']).status).toBe(0);
  expect(filesIn('new/på nettet')).toEqual(['assets', 'assets/a.js', 'index.html', 'sw.js']);
});

it('writes over an earlier Stikk, and deletes nothing', () => {
  folderWith('earlier', { 'index.html': `${PAGE} `, 'sw.js': 'old', 'results.html': 'ours' });
  expect(run('site earlier').status).toBe(0);
  expect(readFileSync(join(FOLDER, 'earlier/sw.js'), 'utf8')).toBe('sw.js');
  expect(filesIn('earlier')).toContain('results.html');
});

it.each(['index.html', 'sw.js'])('never writes over a site’s own %s', (name) => {
  folderWith(name, { [name]: 'ours' });
  const { status, stderr } = run(['site', name]);
  expect([status, filesIn(name)]).toEqual([1, [name]]);
  expect(stderr).toContain(`${name} is not Stikk's`);
});

it('names the cause when the folder cannot be made', () => {
  writeFileSync(join(FOLDER, 'file'), '');
  const { status, stderr } = run('site file/below');
  expect(status).toBe(1);
  expect(stderr).toContain('Cannot write file/below: not a directory');
});
