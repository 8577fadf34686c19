// Carries an effect out, or takes it back.

import type { FormerName } from '../members.ts';
import type { Deed } from '../protocol.ts';
import {
  type Effect,
  type LedgerHead,
  type MemberShift,
  type Slot,
  type StoredResult,
  withIds,
} from './ledger.ts';
import type { Roster } from './roster.ts';

export interface Step {
  readonly effect: Effect;
  readonly origin: number;
  readonly reverses: boolean;
}

function isSameFormer(one: FormerName, other: FormerName): boolean {
  return one.name === other.name && one.until === other.until;
}

/** Leaves out those that the members have, which an undo must not take from them. */
export function newFormers(
  roster: Roster,
  formers: MemberShift['formers'] = [],
): NonNullable<MemberShift['formers']> {
  return formers.filter(
    (each) => !roster.row(each.id).former.some((had) => isSameFormer(had, each)),
  );
}

function shiftMembers(roster: Roster, { effect, origin, reverses }: Step, revision: number): void {
  const { label, formers = [] } = effect;
  if (label) {
    const basis = reverses ? label.prior : origin;
    roster.amend(label.id, { ...(reverses ? label.before : label.after), basis, revision });
  }
  for (const { id, ...given } of formers) {
    const others = roster.row(id).former.filter((each) => !isSameFormer(each, given));
    roster.amend(id, { former: reverses ? others : [...others, given] });
  }
}

/** The name of a member with no results was free. Whoever has taken it is that person. */
function onReturn(roster: Roster, result: StoredResult): StoredResult {
  return withIds(result, (id) =>
    roster.resultsOf(id) > 0 ? id : (roster.bearer(roster.person(id).name)?.id ?? id),
  );
}

function hasOtherWinners(before: StoredResult | null, after: StoredResult | null): boolean {
  return before?.winners.join() !== after?.winners.join();
}

/** Changes the roster, and gives the slots that differ. `present` has those that exist. */
export function takeStep(
  roster: Roster,
  present: ReadonlyMap<number, Slot>,
  step: Step,
  revision: number,
): Slot[] {
  const { effect, origin, reverses } = step;
  shiftMembers(roster, step, revision);
  for (const { id } of effect.touches) roster.count(present.get(id)?.result, -1);
  const corrects = effect.deed.type === 'edit' || effect.deed.type === 'delete';
  return effect.touches.map(({ id, prior, before, after }) => {
    const wanted = reverses ? before : after;
    const result = wanted && onReturn(roster, wanted);
    roster.count(result, 1);
    const original =
      present.get(id)?.original ?? (corrects || hasOtherWinners(before, after) ? before : null);
    return { id, revision, basis: reverses ? prior : origin, result, original };
  });
}

export function sizeOf(slots: Iterable<Slot>): Pick<LedgerHead, 'results' | 'characters'> {
  const size = { results: 0, characters: 0 };
  for (const { result } of slots) {
    if (!result) continue;
    size.results++;
    size.characters += JSON.stringify(result).length;
  }
  return size;
}

/** An import's text comes and goes with it, unless the club has written another. */
function aboutAfter(about: string, deed: Deed, reverses: boolean): string {
  if (deed.type !== 'import' || !deed.about) return about;
  if (reverses) return about === deed.about ? '' : about;
  return about || deed.about;
}

export function headAfter(
  head: LedgerHead,
  { effect: { deed }, reverses }: Step,
  replaced: readonly Slot[],
  written: readonly Slot[],
): LedgerHead {
  const [gone, come] = [sizeOf(replaced), sizeOf(written)];
  const text = 'to' in deed ? deed[reverses ? 'from' : 'to'] : '';
  return {
    name: deed.type === 'rename-club' ? text : head.name,
    about: deed.type === 'describe-club' ? text : aboutAfter(head.about, deed, reverses),
    revision: head.revision + 1,
    slots: head.slots + written.length - replaced.length,
    results: head.results + come.results - gone.results,
    characters: head.characters + come.characters - gone.characters,
  };
}
