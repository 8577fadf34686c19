import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CLI, FOLDER, run, start } from './testing/stikk.ts';

const NODE = `cmd:"${process.execPath}"`;

function arena(game, a, b, flags) {
  return JSON.parse(run(['arena', game, a, b, '--json', ...flags.split(' ')]).stdout);
}

function pointsOf({ deals, a, b, difference, standardError }) {
  return [deals, a.mean, b.mean, difference, standardError];
}

function outsideBot(name, source) {
  writeFileSync(join(FOLDER, `${name}.cjs`), source);
  return `${NODE} ${name}.cjs`;
}

/** A bot that starts a helper, and never replies. Both note their process ids. */
function sleeper(name) {
  writeFileSync(join(FOLDER, `${name}.pids`), '');
  const bot = outsideBot(
    name,
    `require('fs').appendFileSync('${name}.pids', process.pid + ' ');
     if (!process.argv[2]) require('child_process').fork(__filename, ['helper']);
     setTimeout(() => {}, 60000);`,
  );
  const pids = () => readFileSync(join(FOLDER, `${name}.pids`), 'utf8').match(/\d+/g) ?? [];
  return { bot, pids };
}

/** In a container, an orphan that has ended can stay listed as a zombie. */
function isRunning(pid) {
  try {
    process.kill(Number(pid), 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

it('gives the same points on any number of cores, and all 26 of each deal', () => {
  const alone = arena('hearts', 'medium', 'random', '--deals 30 --seed 1 --jobs 1');
  const shared = arena('hearts', 'medium', 'random', '--deals 30 --seed 1 --jobs 3');
  expect(pointsOf(shared)).toEqual(pointsOf(alone));
  expect(alone.difference).toBe(alone.a.mean - alone.b.mean);
  // A moon adds 52 points to a deal, and each mean is over 120 hands.
  expect(Math.round((alone.a.mean + alone.b.mean) * 120 - 60 * 26) % 52).toBe(0);
});

it.each(['hearts', 'sproyte'])('finds a level equal to itself run from outside, in %s', (game) => {
  const outside = `${NODE} "${CLI}" bot --level easy --seed 2`;
  const result = arena(game, outside, 'easy', '--deals 4 --seed 2');
  expect(result).toMatchObject({ deals: 4, difference: 0, standardError: 0 });
  expect(result.a.cpuMsPerDecision).toBeGreaterThan(0);
  expect(result.a.clock).toBe(process.platform === 'linux' ? 'cpu' : 'wall');
});

it.each([
  ['dies', 'process.exit(3)', 'ended with exit code 3'],
  ['chatters', 'console.log("hello")', 'not JSON'],
  ['complains', 'console.log(\'{"error": "no idea"}\')', 'no idea'],
  ['cheats', 'console.log(\'{"cards": ["AS", "AS", "AS"]}\')', 'illegal move, card-not-held'],
])('ends the run and names a bot that %s', (name, source, cause) => {
  const bot = outsideBot(name, source);
  const { status, stdout, stderr } = run(['arena', 'sproyte', 'easy', bot, '--timeout=600']);
  expect([status, stdout, stderr.split('\n').length]).toEqual([1, '', 2]);
  expect(stderr).toContain(`Bot B (${bot})`);
  expect(stderr).toContain(cause);
});

it('ends a bot that hangs, and all that it started', async () => {
  const { bot, pids } = sleeper('hangs');
  const { status, stderr } = run(['arena', 'hearts', bot, 'easy', '--timeout=5', '--jobs=1']);
  expect(status).toBe(1);
  expect(stderr).toContain(`Bot A (${bot}) gave no reply within 5 s`);
  expect(pids()).not.toEqual([]);
  await expect.poll(() => pids().filter(isRunning)).toEqual([]);
});

it('leaves no bot behind when it is interrupted', async () => {
  const { bot, pids } = sleeper('interrupted');
  const running = start(['arena', 'hearts', 'easy', bot, '--jobs=2', '--timeout=600']);
  await expect.poll(() => pids().filter(isRunning).length).toBe(4);
  running.child.kill('SIGINT');
  expect([await running.closed, running.stderr]).toEqual([130, 'error: The run was interrupted\n']);
  await expect.poll(() => pids().filter(isRunning)).toEqual([]);
});
