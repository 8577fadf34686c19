import { SENDS_AT_ONCE, SENDS_IN_QUEUE } from './limits.ts';

type Job = () => Promise<void>;

/** The sends to one push service. A job must not reject. */
export class Lane {
  readonly #queue = new Map<string, Job>();
  readonly #running = new Map<string, Promise<void>>();

  has(key: string): boolean {
    return this.#queue.has(key) || this.#running.has(key);
  }

  get isFull(): boolean {
    return this.#queue.size >= SENDS_IN_QUEUE;
  }

  add(key: string, job: Job): void {
    if (this.has(key) || this.isFull) return;
    this.#queue.set(key, job);
    this.#startNext();
  }

  /** Drops those that have not begun. */
  clear(): void {
    this.#queue.clear();
  }

  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running.values());
  }

  #startNext(): void {
    const [next] = this.#queue;
    if (!next || this.#running.size >= SENDS_AT_ONCE) return;
    const [key, job] = next;
    this.#queue.delete(key);
    const running = job().finally(() => {
      this.#running.delete(key);
      this.#startNext();
    });
    this.#running.set(key, running);
  }
}
