import { ClubError } from '../../club/ledger/ledger.ts';

export interface QuotaLimits {
  readonly anAddress: number;
  readonly inAll: number;
}

/** Something that visitors hold for a while, such as sockets or bytes of memory. */
export class Quota {
  readonly #limits: QuotaLimits;
  readonly #held = new Map<string, number>();
  #total = 0;

  constructor(limits: QuotaLimits) {
    this.#limits = limits;
  }

  get total(): number {
    return this.#total;
  }

  /** One that is over a limit by itself is let through while nothing else is held. */
  hasRoom(address: string, amount: number): boolean {
    const fits = (held: number, most: number): boolean => held === 0 || held + amount <= most;
    const { anAddress, inAll } = this.#limits;
    return fits(this.#held.get(address) ?? 0, anAddress) && fits(this.#total, inAll);
  }

  assertRoom(address: string, amount: number): void {
    if (this.hasRoom(address, amount)) return;
    throw new ClubError('too-many-requests', 'Too much is on its way to or from the server');
  }

  /** Returns the way to give it back, which must be called once. */
  take(address: string, amount: number): () => void {
    this.#change(address, amount);
    return () => this.#change(address, -amount);
  }

  #change(address: string, amount: number): void {
    const held = (this.#held.get(address) ?? 0) + amount;
    this.#total += amount;
    if (held === 0) this.#held.delete(address);
    else this.#held.set(address, held);
  }
}
