// The second process, as the server sees it. A thread that ran out of memory could take the tables
// with it, and would not give its memory back.
import { type ChildProcess, fork } from 'node:child_process';
import { ClubError } from '../../club/ledger/ledger.ts';
import { JOB_HEAP_MB, JOB_MS } from '../common/limits.ts';
import { log } from '../common/log.ts';
import type { DatabaseLocation } from '../db/connect.ts';
import { StorageError } from '../db/engine.ts';
import { type JobAnswer, type JobMessage, received, type ServerJob } from './job.ts';

const IDLE_MS = 60_000;
/** Past this it is ended after its job, which gives the memory back. */
const SWOLLEN_BYTES = 200e6;

/** The build puts every script directly in dist. */
const SCRIPT = new URL('job-worker.js', import.meta.url);

/** Where heavy jobs are done. It is given one at a time. */
export interface JobPlace {
  run<Input, Output>(job: ServerJob<Input, Output>, input: Input): Promise<Output>;
  close(): void;
}

export class OutOfMemory extends ClubError {}

function failureAfter(job: string, signal: string | null, code: number | null): Error {
  // V8 aborts when its heap is full.
  if (signal === 'SIGABRT' || code === 134) {
    log.error(`The job "${job}" ran out of memory, and was given up`);
    return new OutOfMemory('too-large', 'This takes more memory than the server allows');
  }
  return new StorageError('unavailable', `The job "${job}" was cut off (${signal ?? code})`);
}

/** It is started when there is work, and ends when there has been none for a while. */
export function jobProcess(location: DatabaseLocation, script = SCRIPT): JobPlace {
  let present: ChildProcess | null = null;
  let idle: NodeJS.Timeout | undefined;

  function start(): ChildProcess {
    const child = fork(script, {
      execArgv: [`--max-old-space-size=${JOB_HEAP_MB}`, '--max-semi-space-size=8'],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    function forget(): void {
      if (present === child) present = null;
    }
    return child.on('exit', forget).on('error', forget);
  }

  function close(): void {
    clearTimeout(idle);
    // Whatever it is doing is all or nothing.
    present?.kill('SIGKILL');
    present = null;
  }

  function ask(child: ChildProcess, message: JobMessage): Promise<JobAnswer> {
    const { job } = message;
    return new Promise((resolve, reject) => {
      const ended = (code: number | null, signal: string | null): void =>
        reject(failureAfter(job, signal, code));
      const failed = ({ message: cause }: Error): void => ended(null, cause);
      child.once('exit', ended).once('error', failed);
      child.once('message', (answer: JobAnswer) => {
        child.off('exit', ended).off('error', failed);
        resolve(answer);
      });
      // One that could not be started says so as an error.
      if (child.connected) child.send(message);
    });
  }

  async function run<Input, Output>(job: ServerJob<Input, Output>, input: Input): Promise<Output> {
    clearTimeout(idle);
    present ??= start();
    const late = setTimeout(close, job.mostMs ?? JOB_MS);
    const message = { location, logLevel: log.level, job: job.name, input };
    const outcome = await ask(present, message).finally(() => clearTimeout(late));
    if (outcome.heldBytes > SWOLLEN_BYTES) close();
    else idle = setTimeout(close, IDLE_MS);
    if ('error' in outcome) throw received(outcome.error);
    return outcome.output as Output;
  }

  return { run, close };
}
