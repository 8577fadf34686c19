// The ways in which Windows differs, played out on Linux.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { manyResults, newClub } from '../../src/server/testing/client.ts';
import { serveOn } from './testing/server.ts';
import { FOLDER, run } from './testing/stikk.ts';

/** Options that make a command run some code first. */
function after(name, code) {
  const file = join(FOLDER, `${name}.mjs`);
  writeFileSync(file, code);
  return { env: { NODE_OPTIONS: `--import=${pathToFileURL(file)}` } };
}

describe('on ARM, for which libsql is not made', () => {
  const ON_ARM = after(
    'arm',
    `Object.defineProperties(process, { platform: { value: 'win32' }, arch: { value: 'arm64' } });`,
  );

  it('says why it cannot serve, and what to do', () => {
    const { status, stderr } = run('serve --port 0', ON_ARM);
    expect(status).toBe(1);
    expect(stderr).toMatch(
      /^error: SQLite cannot be loaded on win32 arm64.*x64.*--database URL\n$/,
    );
  });

  it.each([
    'play sproyte --seats easy,easy,easy --seed 1 --json',
    'site public',
    'club stats results.csv',
    'club convert results.csv results.xlsx',
  ])('runs %s', (line) => {
    writeFileSync(join(FOLDER, 'results.csv'), 'date,winner\n2025-01-11,Åse\n');
    const { status, stderr } = run(line, ON_ARM);
    expect(status, stderr).toBe(0);
  });
});

describe.runIf(process.platform === 'linux')('where an open file cannot be renamed', () => {
  const renamingUnless = (name, isBusy) =>
    after(
      name,
      `import fs from 'node:fs';
      import { syncBuiltinESMExports } from 'node:module';
      const { renameSync } = fs;
      const isOpen = (path) => fs.readdirSync('/proc/self/fd').some((number) => {
        const link = '/proc/self/fd/' + number;
        return fs.existsSync(link) && fs.readlinkSync(link) === path;
      });
      fs.renameSync = (path, to) => {
        if (${isBusy}) throw Object.assign(new Error('locked'), { syscall: 'rename', path });
        renameSync(path, to);
      };
      syncBuiltinESMExports();`,
    );

  /** Gives the command that restores the database, and what its file holds by then. */
  async function damage(name, from) {
    const data = join(FOLDER, name);
    const server = await serveOn({ data });
    await (await newClub(server.url)).import(manyResults(2000));
    await server.stop();
    run(`backup ${name}.jsonl --data ${name}`);
    const bytes = readFileSync(join(data, 'stikk.db'));
    writeFileSync(join(data, 'stikk.db'), bytes.fill('scribbles', bytes.length * from));
    return { restore: `restore ${name}.jsonl --overwrite --data ${name}`, data, bytes };
  }

  it.each([
    ['start', 0],
    ['middle', 0.5],
  ])('restores over a database that is damaged from its %s', async (name, from) => {
    const { restore, bytes } = await damage(name, from);
    const { status, stderr } = run(restore, renamingUnless('own', 'isOpen(path)'));
    expect(status, stderr).toBe(0);
    expect(readFileSync(/saved as (.*)/.exec(stderr)[1]).equals(bytes)).toBe(true);
    expect(run(`clubs list --data ${name}`).stdout).toContain('2000 results');
  });

  it('says so when another program has the damaged database open', async () => {
    const { restore, data, bytes } = await damage('held', 0);
    const { status, stderr } = run(restore, renamingUnless('other', 'true'));
    expect(status).toBe(1);
    expect(stderr).toMatch(/^error: .*stikk.db is damaged, and cannot be moved aside.*Stop.*\n$/);
    expect(readFileSync(join(data, 'stikk.db')).equals(bytes)).toBe(true);
    expect(readdirSync(data).join()).not.toContain('damaged');
  });
});
