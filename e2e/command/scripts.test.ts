import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ENV, ROOT, run } from './testing/stikk.ts';

function script(name, args, env = {}) {
  const options = { env: { ...ENV, ...env }, encoding: 'utf8', timeout: 60_000 };
  return spawnSync(process.execPath, [join(ROOT, 'scripts', name), ...args], options);
}

it.each([
  [0, 'done'],
  [1, 'failed'],
])('shows the errors of a step that exits with %i, but not its chatter', (status, ending) => {
  const work = `console.log('chatter'); console.error('a fault'); process.exitCode = ${status}`;
  const step = script('progress.mjs', ['Work', process.execPath, '-e', work]);
  expect(step).toMatchObject({ status, stdout: '' });
  const lines = step.stderr.replace(/\d+ s/g, 'N s').trim().split('\n');
  expect(lines).toEqual(['Work ... N s', 'a fault', `Work ... ${ending} after N s`]);
});

it('names a program that it cannot run', () => {
  const { status, stderr } = script('progress.mjs', ['Work', join(ROOT, 'missing')]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/Cannot run .*missing/);
});

it('does not start without any flag of serve that npm has kept for itself', () => {
  const flags = run('serve --help').stdout.match(/(?<=^ {2})--[\w-]+/gm);
  const settings = flags.map((flag) => [`npm_config${flag.replace(/-+/g, '_')}`, 'true']);
  const { status, stderr } = script('start.mjs', ['--help'], Object.fromEntries(settings));
  expect(status).toBe(1);
  expect(stderr).toContain('npm start "--" ');
  expect(flags.filter((flag) => !stderr.includes(`${flag} `))).toEqual([]);
});
