import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { webPage } from '../../src/club/files/testing/reading.ts';
import { FOLDER, ROOT, run } from './testing/stikk.ts';

const contentOf = (name) => readFileSync(join(FOLDER, name), 'utf8');
const statsOf = (line, options) => JSON.parse(run(`club stats ${line} --json`, options).stdout);
writeFileSync(join(FOLDER, 'page.txt'), webPage());

describe('club stats', () => {
  it('gives the figures of a pasted page', () => {
    expect(statsOf('-', { input: webPage() })).toMatchObject({
      matches: 55,
      first: '2004-03-28',
      last: '2025-01-11',
      players: [
        { name: 'SAC', wins: 31, percent: 56, longestStreak: 7, lastWin: '2024-12-14' },
        { name: 'FFJ', wins: 10, percent: 18 },
        { name: 'LMD', wins: 10, percent: 18 },
        { name: 'RTP', wins: 4, percent: 7 },
      ],
    });
  });

  it('counts both games together, says so, and counts one with --game', () => {
    const input = 'date,game,winner\n2020-01-01,hearts,Bo\n2020-01-02,sproyte,Åse';
    const { stdout, stderr } = run('club stats -', { input });
    expect(stdout).toContain('2 matches');
    expect(stderr).toContain('The games are counted together');
    expect(statsOf('- --game sprøyte', { input }).players).toMatchObject([{ name: 'Åse' }]);
  });

  it('leaves out matches with bots, says how many, and counts them when asked', () => {
    const input = 'date,winner,with bots\n2020-01-01,Robo,yes\n2020-01-02,Bo,';
    expect(run('club stats -', { input }).stderr).toContain('Matches with bots (1) are left out');
    expect(statsOf('-', { input })).toMatchObject({ matches: 1, players: [{ name: 'Bo' }] });
    expect(statsOf('- --with-bots', { input }).matches).toBe(2);
    const none = run('club stats -', { input: `${input}yes` });
    expect(none).toMatchObject({ status: 1, stderr: expect.stringContaining('--with-bots') });
  });

  it('refuses with each line and its text, and no control character', () => {
    const input = 'Dato,Spiller\n13-01-2020,Bo\n30-02-2020,\x1b[2JÅse\n14-03-2020,';
    const { status, stdout, stderr } = run('club stats - --json', { input });
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toMatch(/Line 3, “30-02-2020,\\u001b\[2JÅse”.*\n.*Line 4.*winner/);
  });

  it('asks about a column with the flags that answer, and takes the answer', () => {
    const input = 'Dato;Vært;Sejrsgang\n13-01-2020;Ib;Bo';
    const { status, stderr } = run('club stats -', { input });
    expect(status).toBe(1);
    expect(stderr).toContain('--column Sejrsgang=winner or --column Sejrsgang=skip');
    for (const flag of ['sejrsgang=winner', '3=winner']) {
      expect(statsOf(`- --column ${flag}`, { input }).players).toMatchObject([{ name: 'Bo' }]);
    }
    expect(run('club stats - --column Vært=king', { input }).status).toBe(2);
    expect(run('club stats - --column Sted=skip', { input }).stderr).toContain('no column “Sted”');
    expect(run('club stats - --sheet Ark2', { input }).stderr).toContain('no sheet named “Ark2”');
  });

  it('asks for a year, and shows a result that has nothing more as a year', () => {
    const input = 'Kamp;Vinder\n1;Bo\n2;Ib';
    expect(run('club stats -', { input }).stderr).toContain('--year');
    const { stdout } = run('club stats - --year 1988', { input });
    expect(stdout).toMatch(/^2 matches, 1988 to 1988\n[^-]*$/);
  });

  it('prints what the docs show', () => {
    const page = readFileSync(join(ROOT, 'docs', 'club-files.md'), 'utf8');
    const [, input, output] = page.match(/```csv\n([^`]*)```[^`]*```console\n.*\n([^`]*)```/);
    const { stdout, stderr } = run('club stats -', { input });
    expect(stderr + stdout).toBe(output);
  });
});

describe('club convert', () => {
  it('keeps the results through every format, whatever the time zone', () => {
    run('club convert page.txt a.XLSX', { env: { TZ: 'Pacific/Kiritimati' } });
    run('club convert a.XLSX b.csv --lang da', { env: { TZ: 'America/Adak' } });
    run('club convert b.csv c.json');
    expect(contentOf('b.csv')).toContain('Dato;Vinder;Kortspil\r\n2004-03-28;SAC;Hjerterfri\r\n');
    expect(statsOf('c.json')).toEqual(statsOf('page.txt'));
  });

  it('writes the club’s page, and reads it again with nothing to remark', () => {
    expect(run('club convert page.txt club.html --lang nb').status).toBe(0);
    expect(contentOf('club.html')).toContain('Hvem vinner');
    expect(run('club stats club.html').stderr).toBe('');
    expect(statsOf('club.html')).toEqual(statsOf('page.txt'));
  });

  it('leaves the output as it was if the input is refused', () => {
    writeFileSync(join(FOLDER, 'old.csv'), 'old');
    expect(run('club convert - old.csv', { input: '30-02-2020;Bo' }).status).toBe(1);
    expect(contentOf('old.csv')).toBe('old');
  });

  it('refuses to replace the file that it reads, under any name', () => {
    const sheet = 'Dato;Vinder;Sted\n13-02-2020;Åse;Kroen';
    writeFileSync(join(FOLDER, 'own.csv'), sheet);
    symlinkSync('own.csv', join(FOLDER, 'link.csv'));
    for (const out of ['./own.csv', 'link.csv']) {
      const { status, stderr } = run(`club convert own.csv ${out}`);
      expect(status).toBe(1);
      expect(stderr).toContain(`${out} is the file being read`);
      expect(contentOf('own.csv')).toBe(sheet);
    }
  });

  it('leaves nothing behind if it cannot write', () => {
    mkdirSync(join(FOLDER, 'folder.csv'));
    const before = readdirSync(FOLDER);
    const { status, stderr } = run('club convert page.txt folder.csv');
    expect(status).toBe(1);
    expect(stderr).toContain('Cannot write folder.csv');
    expect(readdirSync(FOLDER)).toEqual(before);
  });

  it('takes an unknown ending for wrong usage', () => {
    expect(run('club convert page.txt out.xls').status).toBe(2);
  });
});
