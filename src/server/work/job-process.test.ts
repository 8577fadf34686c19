import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished, vi } from 'vitest';
import { log } from '../common/log.ts';
import { jobProcess } from './job-process.ts';

const SCRIPT = `
  process.on('message', ({ job, input }) => {
    if (job === 'die') process.kill(process.pid, input);
    if (job === 'tell') process.send({ output: process.pid, heldBytes: input });
  });`;

function place() {
  vi.spyOn(log, 'error').mockImplementation(() => {});
  const folder = mkdtempSync(join(tmpdir(), 'stikk-job-'));
  writeFileSync(join(folder, 'jobs.mjs'), SCRIPT);
  const { run, close } = jobProcess({}, pathToFileURL(join(folder, 'jobs.mjs')));
  onTestFinished(() => close() ?? rmSync(folder, { recursive: true }));
  return { run, pid: (heldBytes = 0) => run({ name: 'tell' }, heldBytes) };
}

it.each([
  ['is killed', { name: 'die' }, 'SIGKILL', { fault: 'unavailable' }],
  ['is aborted, as by a full heap', { name: 'die' }, 'SIGABRT', { code: 'too-large' }],
  ['hangs', { name: 'hang', mostMs: 100 }, null, { fault: 'unavailable' }],
])('fails only the job whose process %s', async (_, job, input, failure) => {
  const { run, pid } = place();
  const first = await pid();
  await expect(run(job, input)).rejects.toMatchObject(failure);
  expect(await pid()).not.toBe(first);
});

it('keeps its process, unless that has grown large', async () => {
  const { pid } = place();
  const [first, second, third] = [await pid(), await pid(1e9), await pid()];
  expect([first === second, second === third]).toEqual([true, false]);
});

it('fails only the job when no process can be started', async () => {
  const { pid } = place();
  const { execPath } = process;
  process.execPath = join(execPath, '..', 'no-such-program');
  const failing = pid();
  process.execPath = execPath;
  await expect(failing).rejects.toMatchObject({ fault: 'unavailable' });
  expect(await pid()).toBeGreaterThan(0);
});
