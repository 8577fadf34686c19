// node progress.mjs LABEL PROGRAM ARGS… runs a slow program, and shows that it is still at work.
// It is a process of its own, as the scripts that wait for it are blocked meanwhile.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const [label = '', program = '', ...args] = process.argv.slice(2);
const { stderr } = process;
const redraws = stderr.isTTY && process.env.TERM !== 'dumb';
const TICK_MS = redraws ? 1000 : 10_000;

/**
 * On a terminal, it takes the place of the unfinished line.
 * @param {string} text
 * @returns {void}
 */
function write(text) {
  stderr.write(redraws ? `\r\x1b[K${text}` : text);
}

/** @returns {string} */
function elapsed() {
  return `${Math.floor(process.uptime())} s`;
}

/** @returns {void} */
function tick() {
  write(`${label} ... ${elapsed()}${redraws ? '' : '\n'}`);
}

tick();
const ticking = setInterval(tick, TICK_MS);
// The tools list their successes on standard output, and their warnings and errors on the other.
const child = spawn(program, args, { stdio: ['ignore', 'ignore', 'pipe'] });
createInterface(child.stderr).on('line', (line) => write(`${line}\n`));
child.on('error', ({ message }) => write(`Cannot run ${program}: ${message}\n`));
child.on('close', (status, signal) => {
  clearInterval(ticking);
  const failure = signal ? `ended by ${signal}` : 'failed';
  write(`${label} ... ${status === 0 ? 'done' : failure} after ${elapsed()}\n`);
  process.exitCode = status === 0 ? 0 : 1;
});
