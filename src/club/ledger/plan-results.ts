// Adding, editing and deleting one result.

import { addDays } from '../day.ts';
import type { LedgerEntry } from '../protocol.ts';
import type { MatchResult } from '../result.ts';
import { mayBeSame, withDetails } from '../same-match.ts';
import {
  ClubError,
  type Effect,
  type LedgerStore,
  type Slot,
  type StoredResult,
  type Touch,
} from './ledger.ts';
import { idInEdit, pointer, pointResult } from './naming.ts';
import type { CommandOf, OpenLedger } from './open-ledger.ts';
import type { Roster } from './roster.ts';
import { entriesOf } from './view.ts';

interface Found {
  readonly entry: LedgerEntry;
  readonly touch: Omit<Touch<StoredResult>, 'after'>;
}

export function found(roster: Roster, slot: Slot | undefined): Found {
  const [entry] = entriesOf(roster, slot ? [slot] : []);
  if (!slot?.result || !entry) throw new ClubError('conflict', 'The result is no longer there');
  return { entry, touch: { id: slot.id, prior: slot.basis, before: slot.result } };
}

/** The result that a command names, provided that its sender saw it as it is now. */
async function seen(
  { store, roster }: OpenLedger,
  command: CommandOf<'edit' | 'delete'>,
): Promise<Found> {
  const result = found(roster, (await store.slots([command.entry]))[0]);
  if (result.entry.revision === command.revision) return result;
  throw new ClubError('conflict', 'The result has been changed since it was read');
}

/** `result` is in the club's present names. */
export function replacing(roster: Roster, { touch }: Found, result: MatchResult): Touch {
  const point = pointer((name) => idInEdit(roster, touch.before, roster.idFor(name)));
  return { ...touch, after: point(result) };
}

export function appended({ head }: LedgerStore, results: readonly StoredResult[]): Touch[] {
  const first = head.slots + 1;
  return results.map((after, index) => ({ id: first + index, prior: 0, before: null, after }));
}

/** A match may end after midnight, or be noted the morning after. */
async function twinOf(
  { store, roster }: OpenLedger,
  result: MatchResult,
): Promise<LedgerEntry | undefined> {
  const near = await store.slotsOfDays(addDays(result.date, -1), addDays(result.date, 1));
  const twins = entriesOf(roster, near).filter(
    (entry) => !entry.result.yearOnly && mayBeSame(entry.result, result),
  );
  return twins.findLast((entry) => entry.result.date === result.date) ?? twins.at(-1);
}

export async function planAdd(
  ledger: OpenLedger,
  command: CommandOf<'add'>,
): Promise<Effect | null> {
  const { store, roster } = ledger;
  const stored = pointResult(roster, command, null);
  const result = roster.named(stored);
  if (typeof command.ifSame === 'number') {
    const twin = found(roster, (await store.slots([command.ifSame]))[0]);
    const before = twin.entry.result;
    if (!mayBeSame(before, result)) throw new ClubError('conflict', 'That is another match');
    const after = withDetails(before, result);
    if (!after) return null;
    return { deed: { type: 'edit', before, after }, touches: [replacing(roster, twin, after)] };
  }
  const twin = command.ifSame === 'ask' && (await twinOf(ledger, result));
  if (twin) throw new ClubError('maybe-same', 'The club may already have this match', { twin });
  return { deed: { type: 'add', result }, touches: appended(store, [stored]) };
}

/** Whatever the order of its fields. */
export function textOf(result: MatchResult): string {
  return JSON.stringify(Object.entries(result).sort(([a], [b]) => a.localeCompare(b)));
}

export async function planEdit(
  ledger: OpenLedger,
  command: CommandOf<'edit'>,
): Promise<Effect | null> {
  const { entry, touch } = await seen(ledger, command);
  const stored = pointResult(ledger.roster, command, touch.before);
  const [before, after] = [entry.result, ledger.roster.named(stored)];
  if (textOf(after) === textOf(before)) return null;
  return { deed: { type: 'edit', before, after }, touches: [{ ...touch, after: stored }] };
}

export async function planDelete(
  ledger: OpenLedger,
  command: CommandOf<'delete'>,
): Promise<Effect> {
  const { entry, touch } = await seen(ledger, command);
  return { deed: { type: 'delete', result: entry.result }, touches: [{ ...touch, after: null }] };
}
