// Commands run on a draft over a store that is only read, so that planning holds no lock.

import type { Day } from '../day.ts';
import type { Deed, Receipt } from '../protocol.ts';
import type {
  Additions,
  DeedState,
  Effect,
  LedgerHead,
  LedgerSource,
  LedgerStore,
  MemberRow,
  PastChange,
  Slot,
  Update,
} from './ledger.ts';

function byId(a: { readonly id: number }, b: { readonly id: number }): number {
  return a.id - b.id;
}

export class LedgerDraft implements LedgerStore {
  head: LedgerHead;
  readonly #base: LedgerSource;
  readonly #now: string;
  readonly #members = new Map<number, MemberRow>();
  readonly #slots = new Map<number, Slot>();
  readonly #deeds = new Map<number, DeedState>();
  readonly #changes: Additions['changes'][number][] = [];
  readonly #receipts = new Map<string, Receipt>();
  /** Those read from the base, as an undo is written without its effect. */
  readonly #effects = new Map<number, Effect>();

  constructor(base: LedgerSource, now: string) {
    this.head = base.head;
    this.#base = base;
    this.#now = now;
  }

  additions(): Additions {
    return {
      head: this.head,
      members: [...this.#members.values()],
      slots: [...this.#slots.values()],
      deeds: [...this.#deeds.values()],
      changes: this.#changes,
      receipts: this.#receipts,
    };
  }

  /** The base's that are as they were, and those of the draft that fit. */
  #among(stored: readonly Slot[], fits: (slot: Slot) => boolean): Slot[] {
    const untouched = stored.filter(({ id }) => !this.#slots.has(id));
    return [...untouched, ...[...this.#slots.values()].filter(fits)].sort(byId);
  }

  async members(): Promise<MemberRow[]> {
    const untouched = (await this.#base.members()).filter(({ id }) => !this.#members.has(id));
    return [...untouched, ...this.#members.values()].sort(byId);
  }

  async slots(ids: readonly number[]): Promise<Slot[]> {
    const wanted = new Set(ids);
    return this.#among(await this.#base.slots(ids), ({ id }) => wanted.has(id));
  }

  async slotsOfDays(first: Day, last: Day): Promise<Slot[]> {
    const isWithin = ({ result }: Slot): boolean =>
      result !== null && result.date >= first && result.date <= last;
    return this.#among(await this.#base.slotsOfDays(first, last), isWithin);
  }

  async slotsAfter(after: number): Promise<Slot[]> {
    return this.#among(await this.#base.slotsAfter(after), ({ revision }) => revision > after);
  }

  async change(number: number): Promise<PastChange | null> {
    const own = this.#changes.find(({ change }) => change === number);
    const stored = own ? null : await this.#base.change(number);
    const past = own ?? stored;
    const state = past && this.#deeds.get(past.origin);
    if (!past || !state) return stored;
    const { effect, latest, stands } = state;
    return { ...past, deed: effect.deed, undone: latest > number, stands };
  }

  async latestOf(origin: number): Promise<PastChange | null> {
    const state = this.#deeds.get(origin);
    return state ? this.change(state.latest) : this.#base.latestOf(origin);
  }

  async lastStanding(type: Deed['type'], below = this.head.revision + 1): Promise<number> {
    let stored = await this.#base.lastStanding(type, below);
    while (this.#deeds.get(stored)?.stands === false) {
      stored = await this.#base.lastStanding(type, stored);
    }
    const own = [...this.#deeds.values()].filter(
      ({ origin, effect, stands }) => stands && origin < below && effect.deed.type === type,
    );
    return Math.max(stored, ...own.map(({ origin }) => origin));
  }

  async effect(origin: number): Promise<Effect> {
    const effect = this.#effects.get(origin) ?? (await this.#base.effect(origin));
    this.#effects.set(origin, effect);
    return effect;
  }

  async arrivalsAfter(after: number): Promise<Map<number, string>> {
    const arrivals = await this.#base.arrivalsAfter(after);
    for (const { origin, effect } of this.#deeds.values()) {
      // The earliest change of each deed decides, and the base has spoken for its own.
      const stored = await this.#base.latestOf(origin);
      const earliest = this.#changes.find((each) => each.origin === origin && each.change > after);
      if ((stored && stored.change > after) || !earliest || earliest.reverses) continue;
      for (const { id, before } of effect.touches) {
        if (before === null) arrivals.set(id, effect.deed.type);
      }
    }
    return arrivals;
  }

  async write({ head, origin, reverses, effect, slots, members }: Update): Promise<void> {
    this.head = head;
    for (const slot of slots) this.#slots.set(slot.id, slot);
    for (const row of members) this.#members.set(row.id, row);
    if (effect) this.#effects.set(origin, { ...effect, touches: effect.touches.toSorted(byId) });
    const state = { latest: head.revision, stands: !reverses };
    this.#deeds.set(origin, { origin, effect: await this.effect(origin), ...state });
    this.#changes.push({ change: head.revision, at: this.#now, origin, reverses });
  }

  async receipt(request: string): Promise<Receipt | undefined> {
    return this.#receipts.get(request) ?? this.#base.receipt(request);
  }

  async keepReceipt(request: string, receipt: Receipt): Promise<void> {
    this.#receipts.set(request, receipt);
  }
}
