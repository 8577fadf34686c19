import { accept, type Result, unwrap } from '../engine/refusal.ts';

export type Queue = <Value>(step: () => Promise<Value>) => Promise<Value>;

/** Runs steps one at a time, in the order given. A step that fails does not stop the next. */
export function makeQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (step) => {
    const result = last.then(step, step);
    last = result;
    return result;
  };
}

/** The event that should follow the latest state, or null if none should. It may be asked again. */
export type Proposal<State, Event> = (latest: State) => Event | null;

export interface JournalHost<State, Event> {
  apply(state: State, event: Event): Result<State>;
  /** Stores the event that leads to `next`. False if another writer got there first. */
  store(event: Event, next: State): Promise<boolean>;
  readAfter(state: State): Promise<readonly Event[]>;
  /** Called for each new event, in order, once it is stored. */
  changed(state: State): void;
  /** What is to happen without anyone asking. A bot may think before it answers. */
  ownStep(state: State): Promise<Proposal<State, Event> | null>;
}

/** A state that follows a shared log. Each change is checked, stored, and only then announced. */
export class Journal<State, Event> {
  readonly #host: JournalHost<State, Event>;
  #state: State;
  readonly #inOrder = makeQueue();
  readonly #oneAdvanceAtATime = makeQueue();

  constructor(state: State, host: JournalHost<State, Event>) {
    this.#state = state;
    this.#host = host;
  }

  get state(): State {
    return this.#state;
  }

  /** The state after the event, or null if none was proposed. */
  commit(propose: Proposal<State, Event>): Promise<Result<State | null>> {
    return this.#inOrder(async () => {
      for (;;) {
        const event = propose(this.#state);
        if (event === null) return accept(null);
        const next = this.#host.apply(this.#state, event);
        if (!next.ok) return next;
        if (await this.#host.store(event, next.value)) {
          this.#announce(next.value);
          return next;
        }
        const before = this.#state;
        await this.#readNewEvents();
        if (this.#state === before) throw new Error('The log refused an event, yet has none newer');
      }
    });
  }

  /** Takes in what others have stored, unless `isBehind` shows that there is no need. */
  catchUp(isBehind: (state: State) => boolean = () => true): Promise<void> {
    return this.#inOrder(async () => {
      if (isBehind(this.#state)) await this.#readNewEvents();
    });
  }

  /** Takes its own steps until there are none left. */
  advance(): Promise<void> {
    return this.#oneAdvanceAtATime(async () => {
      for (;;) {
        const state = this.#state;
        const step = await this.#host.ownStep(state);
        if (step) unwrap(await this.commit(step));
        else if (state === this.#state) return;
      }
    });
  }

  async #readNewEvents(): Promise<void> {
    for (const event of await this.#host.readAfter(this.#state)) {
      this.#announce(unwrap(this.#host.apply(this.#state, event)));
    }
  }

  #announce(state: State): void {
    this.#state = state;
    this.#host.changed(state);
  }
}
