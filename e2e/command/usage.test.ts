import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT, run } from './testing/stikk.ts';

it("prints the package's version", () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(run('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
});

it('lists the house rules in the help', () => {
  const { status, stdout } = run('play --help');
  expect(status).toBe(0);
  expect(stdout).toMatch(/aceLowInNullo +true or false/);
});

it.each([
  ['', 'Usage:'],
  ['plya', 'Did you mean play?'],
  ['play whist', 'hearts, sproyte'],
  ['play hearts --seats you,easy', '4 seats, not 2'],
  ['play sproyte --seats you,you,easy', 'only one'],
  ['play hearts --rules {target:5}', 'must be JSON'],
  ['play hearts --rules {"rounds":1}', 'no rule "rounds"'],
  ['play hearts --seed 1.5', 'whole number'],
  ['play hearts --lang sv', 'da, nb, en'],
  ['arena hearts easy clever', 'cmd:COMMAND'],
  ['arena hearts easy easy --deals 0', 'from 1'],
  ['serve --port 65536', 'to 65535'],
])('answers "%s" as wrong usage', (line, cause) => {
  const { status, stdout, stderr } = run(line);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(cause);
});
