// A ledger's store in memory, which is filled from a log and tells what to add to that log.

import type { Day } from '../day.ts';
import type { Deed, Receipt } from '../protocol.ts';
import {
  type Additions,
  ClubError,
  type DeedState,
  type Effect,
  type LedgerHead,
  type LedgerStore,
  type MemberRow,
  type PastChange,
  type Slot,
  type Update,
} from './ledger.ts';
import type { LogEntry, LoggedChange, LoggedDeed } from './log.ts';
import { Roster } from './roster.ts';
import { headAfter, type Step, takeStep } from './update.ts';

type Change = Pick<PastChange, 'at' | 'origin' | 'reverses'>;

/** Sees each step of a log before it is taken, with the slots that it will replace. */
export type StepCheck = (step: Step, roster: Roster, present: ReadonlyMap<number, Slot>) => void;

function byId(a: { readonly id: number }, b: { readonly id: number }): number {
  return a.id - b.id;
}

export class MemoryLedger implements LedgerStore {
  head: LedgerHead;
  receipts = new Map<string, Receipt>();
  /** What commands have done to this very draft. */
  readonly drafted: LogEntry[] = [];
  #members = new Map<number, MemberRow>();
  #slots: Slot[] = [];
  #changes: Change[] = [];
  #deeds = new Map<number, DeedState>();
  #now = '';
  #unlogged: LoggedChange[] = [];

  constructor(name: string) {
    this.head = { name, about: '', revision: 0, slots: 0, results: 0, characters: 0 };
  }

  /** A copy for commands to run on at this moment. To roll them back, drop it. */
  draft(now: string): MemoryLedger {
    const draft = new MemoryLedger('');
    draft.head = this.head;
    draft.receipts = new Map(this.receipts);
    draft.#members = new Map(this.#members);
    draft.#slots = [...this.#slots];
    draft.#changes = [...this.#changes];
    draft.#deeds = new Map(this.#deeds);
    draft.#now = now;
    return draft;
  }

  /** The ledger as it is after these entries of its log. */
  after(entries: readonly LogEntry[], check?: StepCheck): MemoryLedger {
    const next = this.draft('');
    const roster = new Roster([...this.#members.values()]);
    for (const { request, at, count, changes } of entries) {
      for (const change of changes) next.#replay(roster, change, at, check);
      next.receipts.set(request, { change: changes.length > 0 ? next.head.revision : null, count });
    }
    next.#members = new Map(roster.rows().map((row) => [row.id, row]));
    return next;
  }

  #replay(roster: Roster, change: LoggedChange, at: string, check?: StepCheck): void {
    const step = 'undo' in change ? this.#undoStep(change.undo) : this.#deedStep(roster, change);
    const replaced = this.#slotsAt(step.effect.touches.map(({ id }) => id));
    const present = new Map(replaced.map((slot) => [slot.id, slot]));
    check?.(step, roster, present);
    const slots = takeStep(roster, present, step, this.head.revision + 1);
    const head = headAfter(this.head, step, replaced, slots);
    const effect = 'undo' in change ? null : step.effect;
    this.#apply({ ...step, head, effect, slots, members: [] }, at);
  }

  #undoStep(origin: number): Step {
    const { effect, stands } = this.#deed(origin);
    return { effect, origin, reverses: stands };
  }

  #deedStep(roster: Roster, { deed, enrolled, slots, label, formers }: LoggedDeed): Step {
    for (const { id, name } of enrolled) roster.enrol(name, id);
    const touches = slots.map(({ id, result: after }) => {
      const { basis: prior = 0, result: before = null } = this.#slots[id - 1] ?? {};
      return { id, prior, before, after };
    });
    const step = { origin: this.head.revision + 1, reverses: false };
    if (!label) return { ...step, effect: { deed, touches, formers } };
    const { id, ...after } = label;
    const { name, into, basis: prior } = roster.row(id);
    const relabelled = { id, prior, before: { name, into }, after };
    return { ...step, effect: { deed, touches, formers, label: relabelled } };
  }

  #apply({ head, origin, reverses, effect, slots, members }: Update, at: string): void {
    this.head = head;
    for (const slot of slots) this.#slots[slot.id - 1] = slot;
    for (const row of members) this.#members.set(row.id, row);
    const kept = effect
      ? { ...effect, touches: effect.touches.toSorted(byId) }
      : this.#deed(origin).effect;
    this.#deeds.set(origin, { origin, effect: kept, latest: head.revision, stands: !reverses });
    this.#changes.push({ at, origin, reverses });
  }

  #logged({ origin, effect, members }: Update): LoggedChange {
    if (!effect) return { undo: origin };
    const { deed, touches, label, formers } = effect;
    const newcomers = members.filter(({ id }) => !this.#members.has(id));
    return {
      deed,
      enrolled: newcomers.map(({ id, name }) => ({ id, name })),
      slots: touches.map(({ id, after }) => ({ id, result: after })),
      ...(label && { label: { id: label.id, ...label.after } }),
      ...(formers && { formers }),
    };
  }

  #deed(origin: number): DeedState {
    const deed = this.#deeds.get(origin);
    if (!deed) throw new ClubError('bad-request', `Change ${origin} is no deed`);
    return deed;
  }

  #slotsAt(ids: readonly number[]): Slot[] {
    return ids.flatMap((id) => this.#slots[id - 1] ?? []).sort(byId);
  }

  #past(number: number): PastChange | null {
    const change = this.#changes[number - 1];
    if (!change) return null;
    const { effect, latest, stands } = this.#deed(change.origin);
    return { ...change, change: number, deed: effect.deed, undone: latest > number, stands };
  }

  /** What a copy lacks that has had only the changes up to this number. */
  async additionsAfter(revision: number): Promise<Additions> {
    const { head, receipts } = this;
    return {
      head,
      receipts,
      members: await this.members(),
      slots: await this.slotsAfter(revision),
      deeds: [...this.#deeds.values()].filter(({ latest }) => latest > revision),
      changes: await this.changesBefore(head.revision + 1, head.revision - revision),
    };
  }

  async members(): Promise<MemberRow[]> {
    return [...this.#members.values()].sort(byId);
  }

  async slots(ids: readonly number[]): Promise<Slot[]> {
    return this.#slotsAt(ids);
  }

  async slotsOfDays(first: Day, last: Day): Promise<Slot[]> {
    return this.#slots.filter(
      ({ result }) => result && result.date >= first && result.date <= last,
    );
  }

  async slotsAfter(revision: number): Promise<Slot[]> {
    return this.#slots.filter((slot) => slot.revision > revision);
  }

  async change(number: number): Promise<PastChange | null> {
    return this.#past(number);
  }

  async changesBefore(number: number, limit: number): Promise<PastChange[]> {
    const last = Math.min(number - 1, this.head.revision);
    const numbers = Array.from({ length: Math.min(limit, last) }, (_, back) => last - back);
    return numbers.flatMap((each) => this.#past(each) ?? []);
  }

  async latestOf(origin: number): Promise<PastChange | null> {
    return this.#past(this.#deeds.get(origin)?.latest ?? 0);
  }

  async lastStanding(type: Deed['type'], below = this.head.revision + 1): Promise<number> {
    const deeds = [...this.#deeds.values()];
    const standing = deeds.filter(({ origin, stands }) => stands && origin < below);
    return standing.findLast(({ effect }) => effect.deed.type === type)?.origin ?? 0;
  }

  async effect(origin: number): Promise<Effect> {
    return this.#deed(origin).effect;
  }

  async arrivalsAfter(change: number): Promise<Map<number, string>> {
    const arrivals = new Map<number, string>();
    // The earliest change of each decides. If that took the result away, it was there before.
    for (const { origin, reverses } of this.#changes.slice(change).reverse()) {
      const { deed, touches } = this.#deed(origin).effect;
      for (const { id } of touches.filter(({ before }) => before === null)) {
        if (reverses) arrivals.delete(id);
        else arrivals.set(id, deed.type);
      }
    }
    return arrivals;
  }

  async write(update: Update): Promise<void> {
    this.#unlogged.push(this.#logged(update));
    this.#apply(update, this.#now);
  }

  async receipt(request: string): Promise<Receipt | undefined> {
    return this.receipts.get(request);
  }

  async keepReceipt(request: string, receipt: Receipt): Promise<void> {
    this.receipts.set(request, receipt);
    const changes = this.#unlogged.splice(0);
    this.drafted.push({ request, at: this.#now, count: receipt.count, changes });
  }
}
