import { makeQueue } from '../../table/journal.ts';
import { BUSY_FOR_MS, SPARE_PAUSE_MS } from './limits.ts';
import type { ServiceHost } from './log.ts';

/** The time that tables of bots alone get: one step at a time, and few while people play. */
export class SpareTime {
  readonly #host: ServiceHost;
  readonly #inTurn = makeQueue();
  #busyUntil = 0;

  constructor(host: ServiceHost) {
    this.#host = host;
  }

  get isShort(): boolean {
    return this.#host.now() < this.#busyUntil;
  }

  notePeople(): void {
    this.#busyUntil = this.#host.now() + BUSY_FOR_MS;
  }

  /** Null if the step is not wanted when its turn comes. */
  take<Step>(isWanted: () => boolean, step: () => Promise<Step | null>): Promise<Step | null> {
    return this.#inTurn(async () => {
      if (!isWanted()) return null;
      await this.#host.wait(this.isShort ? SPARE_PAUSE_MS.busy : SPARE_PAUSE_MS.idle);
      return step();
    });
  }
}
