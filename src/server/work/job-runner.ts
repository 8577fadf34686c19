import { WAITING_JOBS } from '../common/limits.ts';
import type { Work } from '../db/engine.ts';
import type { Database } from '../storage/database.ts';
import { type Asker, FairQueue } from './fair-queue.ts';
import type { ServerJob } from './job.ts';
import type { JobPlace } from './job-process.ts';

/** Keeps the clubs' work from holding up the tables. */
export class JobRunner {
  readonly #database: Database;
  readonly #elsewhere: JobPlace;
  readonly #light = new FairQueue(WAITING_JOBS);
  readonly #heavy = new FairQueue(WAITING_JOBS);

  constructor(database: Database, elsewhere: JobPlace) {
    this.#database = database;
    this.#elsewhere = elsewhere;
  }

  /** A light job is done here, but one at a time, so that a move waits behind one at most. */
  async run<Input, Output>(
    job: ServerJob<Input, Output>,
    input: Input,
    asker: Asker,
    isHeavy: Work<boolean>,
  ): Promise<Output> {
    const done = await this.#light.run(asker, async () =>
      (await this.#database.read(isHeavy))
        ? null
        : { output: await job.run(this.#database, input) },
    );
    return done ? done.output : this.runHeavy(job, input, asker);
  }

  runHeavy<Input, Output>(
    job: ServerJob<Input, Output>,
    input: Input,
    asker: Asker,
  ): Promise<Output> {
    return this.#heavy.run(asker, () => this.#elsewhere.run(job, input));
  }

  close(): void {
    this.#elsewhere.close();
  }
}
