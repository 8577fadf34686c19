import { ClubError } from '../../club/ledger/ledger.ts';

const RETRY_AFTER_S = 10;

/** Who asks for a piece of work. */
export interface Asker {
  readonly address: string;
  /** Aborts when they no longer wait for the answer. */
  readonly signal?: AbortSignal;
}

/** The server itself, which is never refused. */
export const SERVER: Asker = { address: '' };

export interface QueueLimits {
  readonly anAddress: number;
  readonly inAll: number;
}

/** Runs one piece of work at a time. The addresses that wait take turns. */
export class FairQueue {
  readonly #limits: QueueLimits;
  /** The address whose turn is next comes first. */
  readonly #waiting = new Map<string, Set<() => void>>();
  #count = 0;
  #isBusy = false;

  constructor(limits: QueueLimits) {
    this.#limits = limits;
  }

  async run<Value>(asker: Asker, work: () => Promise<Value>): Promise<Value> {
    if (this.#isBusy) await this.#turnOf(asker);
    this.#isBusy = true;
    try {
      return await work();
    } finally {
      this.#passOn();
    }
  }

  #turnOf(asker: Asker): Promise<void> {
    const { address, signal } = asker;
    const own = this.#waiting.get(address) ?? new Set();
    const isFull = own.size >= this.#limits.anAddress || this.#count >= this.#limits.inAll;
    const refusal = (): ClubError =>
      new ClubError('too-many-requests', 'The server has too much work waiting', {
        retryAfter: RETRY_AFTER_S,
      });
    if (signal?.aborted || (isFull && asker !== SERVER)) throw refusal();

    return new Promise((resolve, reject) => {
      own.add(resolve);
      this.#count++;
      this.#waiting.set(address, own);
      // Work may hold a large body, which must go with the one who sent it.
      signal?.addEventListener('abort', () => {
        if (this.#remove(address, resolve)) reject(refusal());
      });
    });
  }

  #remove(address: string, waiter: () => void): boolean {
    const own = this.#waiting.get(address);
    if (!own?.delete(waiter)) return false;
    this.#count--;
    if (own.size === 0) this.#waiting.delete(address);
    return true;
  }

  #passOn(): void {
    const [next] = this.#waiting;
    const [waiter] = next?.[1] ?? [];
    this.#isBusy = waiter !== undefined;
    if (!next || !waiter) return;
    const [address, own] = next;
    this.#waiting.delete(address);
    this.#waiting.set(address, own);
    this.#remove(address, waiter);
    waiter();
  }
}
