import { unwrap } from '../../engine/refusal.ts';
import { makeQueue, type Queue } from '../../table/journal.ts';
import { EVENTS_AT_A_STRETCH } from './limits.ts';
import type { OnlineEvent, ServiceHost } from './log.ts';
import { applyOnlineEvent, type OnlineTable, replayOnlineEvents } from './online-table.ts';

/** Plays logs again without holding up the moves of other tables, however many are asked for. */
export class Replayer {
  readonly #host: ServiceHost;
  readonly #inTurn: Queue = makeQueue();

  constructor(host: ServiceHost) {
    this.#host = host;
  }

  /** `visit` sees each later state, and ends the replay by returning false. Throws at damage. */
  async replay(
    events: readonly OnlineEvent[],
    visit: (state: OnlineTable) => boolean = () => true,
  ): Promise<OnlineTable> {
    let state = replayOnlineEvents(events.slice(0, 1));
    for (const event of events.slice(1)) {
      if (state.sequence % EVENTS_AT_A_STRETCH === 0) await this.#inTurn(() => this.#host.wait(0));
      state = unwrap(applyOnlineEvent(state, event));
      if (!visit(state)) break;
    }
    return state;
  }
}
