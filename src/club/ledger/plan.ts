// What each command would do, or null if nothing. A `ClubError` refuses it.

import { nameKey } from '../../input/names.ts';
import { addDays, type Day } from '../day.ts';
import { playersOf } from '../names.ts';
import { readImport } from '../novelty.ts';
import type { Command, ImportedResult, LedgerEntry } from '../protocol.ts';
import type { MatchResult } from '../result.ts';
import { mayBeSame, withDetails } from '../same-match.ts';
import {
  ClubError,
  type Effect,
  idsIn,
  type LedgerStore,
  type Slot,
  type StoredResult,
  type Touch,
} from './ledger.ts';
import { formersFromFile, idInEdit, pointer, pointResult } from './naming.ts';
import type { Roster } from './roster.ts';
import { newFormers } from './update.ts';
import { entriesOf } from './view.ts';

type CommandOf<Type> = Command & { readonly type: Type };

export interface OpenLedger {
  readonly store: LedgerStore;
  readonly roster: Roster;
  readonly today: Day;
}

interface Found {
  readonly entry: LedgerEntry;
  readonly touch: Omit<Touch<StoredResult>, 'after'>;
}

function found(roster: Roster, slot: Slot | undefined): Found {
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
function replacing(roster: Roster, { touch }: Found, result: MatchResult): Touch {
  const point = pointer((name) => idInEdit(roster, touch.before, roster.idFor(name)));
  return { ...touch, after: point(result) };
}

function appended({ head }: LedgerStore, results: readonly StoredResult[]): Touch[] {
  const first = head.slots + 1;
  return results.map((after, index) => ({ id: first + index, prior: 0, before: null, after }));
}

/** A match may end after midnight, or be noted the morning after. */
async function twinOf(
  { store, roster }: OpenLedger,
  result: MatchResult,
): Promise<LedgerEntry | undefined> {
  const near = await store.slotsOfDays(addDays(result.date, -1), addDays(result.date, 1));
  const twins = entriesOf(roster, near).filter((entry) => mayBeSame(entry.result, result));
  return twins.findLast((entry) => entry.result.date === result.date) ?? twins.at(-1);
}

async function planAdd(ledger: OpenLedger, command: CommandOf<'add'>): Promise<Effect | null> {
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

async function planEdit(ledger: OpenLedger, command: CommandOf<'edit'>): Promise<Effect | null> {
  const { entry, touch } = await seen(ledger, command);
  const stored = pointResult(ledger.roster, command, touch.before);
  const [before, after] = [entry.result, ledger.roster.named(stored)];
  if (JSON.stringify(after) === JSON.stringify(before)) return null;
  return { deed: { type: 'edit', before, after }, touches: [{ ...touch, after: stored }] };
}

async function planDelete(ledger: OpenLedger, command: CommandOf<'delete'>): Promise<Effect> {
  const { entry, touch } = await seen(ledger, command);
  return { deed: { type: 'delete', result: entry.result }, touches: [{ ...touch, after: null }] };
}

/** What of a whole file is new, or adds details to a result that nobody has edited. */
async function newsIn(
  { store, roster }: OpenLedger,
  { results, aliases = [] }: CommandOf<'import'>,
): Promise<ImportedResult[]> {
  const slots = await store.slotsAfter(0);
  const entries = entriesOf(roster, slots);
  const club = { results: entries.map(({ result }) => result), aliases: roster.aliases() };
  const reading = readImport({ results, aliases }, club);
  if (reading.clash) {
    const message = `The match of ${reading.clash.date} has two names that are one player in this club`;
    throw new ClubError('played-together', message);
  }
  return reading.results.flatMap((result, place): ImportedResult[] => {
    const twin = entries[reading.twins.get(place) ?? -1];
    if (!twin) return [result];
    const richer = slots[twin.id - 1]?.original ? null : withDetails(twin.result, result);
    return richer ? [{ ...richer, entry: twin.id }] : [];
  });
}

async function planImport(
  ledger: OpenLedger,
  command: CommandOf<'import'>,
): Promise<Effect | null> {
  const { store, roster, today } = ledger;
  if (command.revision !== undefined && command.revision !== store.head.revision) {
    throw new ClubError('conflict', 'The club has been changed since it was read');
  }
  const rows = command.revision === undefined ? await newsIn(ledger, command) : command.results;
  const fresh = rows.filter(({ entry }) => entry === undefined);
  const added = appended(store, fresh.map(pointer((name) => roster.idFor(name))));

  const richer = new Map<number, MatchResult>();
  for (const row of rows) {
    if (row.entry === undefined) continue;
    const { entry, ...result } = row;
    richer.set(entry, result);
  }
  const slots = new Map((await store.slots([...richer.keys()])).map((slot) => [slot.id, slot]));
  const enriched = [...richer].map(([id, result]) =>
    replacing(roster, found(roster, slots.get(id)), result),
  );

  const players = [...roster.members().map(({ name }) => name), ...playersOf(rows)];
  const formers = newFormers(
    roster,
    formersFromFile(roster, command.aliases ?? [], players, today),
  );
  if (rows.length + formers.length === 0) return null;
  const counts = { count: added.length, ...(richer.size > 0 && { enriched: richer.size }) };
  return { deed: { type: 'import', ...counts }, touches: [...enriched, ...added], formers };
}

/** A result that both people are in. Only this reads the whole club for a merge. */
export async function matchOfBoth(
  { store, roster }: OpenLedger,
  people: readonly number[],
): Promise<Slot | undefined> {
  const isIn = (result: StoredResult, person: number): boolean =>
    idsIn(result).some((id) => roster.person(id).id === person);
  const slots = await store.slotsAfter(0);
  return slots.find(({ result }) => result && people.every((person) => isIn(result, person)));
}

/** A renaming of the member, or with `into` a merge. */
export function relabelling(
  roster: Roster,
  id: number,
  { to, into, today }: { to: string; into: number | null; today: Day },
): Effect {
  const { name: from, basis: prior } = roster.row(id);
  const after = { name: into === null ? to : from, into };
  // Of two who give up one name on the same day, older results are the first one's.
  const isTaken = roster
    .aliases()
    .some((alias) => alias.since === today && nameKey(alias.from) === nameKey(from));
  return {
    deed: { type: into === null ? 'rename-player' : 'merge-players', from, to },
    touches: [],
    label: { id, prior, before: { name: from, into: null }, after },
    formers: newFormers(roster, isTaken ? [] : [{ id, name: from, until: today }]),
  };
}

async function planRename(
  ledger: OpenLedger,
  command: CommandOf<'rename-player'>,
): Promise<Effect | null> {
  const { roster, today } = ledger;
  const member = roster.bearer(command.from);
  if (!member) throw new ClubError('conflict', `The club has no ${command.from}`);
  const other = roster.bearer(command.to, member.id);
  if (command.merge !== (other !== undefined)) {
    const has = other === undefined ? 'has no other' : 'already has a';
    throw new ClubError('conflict', `The club ${has} player called ${command.to}`);
  }
  const to = other?.name ?? command.to;
  if (to === member.name) return null;
  const match = other && (await matchOfBoth(ledger, [member.id, other.id]))?.result;
  if (match) {
    const message = `${member.name} and ${to} played together on ${match.date}`;
    throw new ClubError('played-together', message);
  }
  return relabelling(roster, member.id, { to, into: other?.id ?? null, today });
}

function planText(
  { store: { head } }: OpenLedger,
  { type, from, to }: CommandOf<'rename-club' | 'describe-club'>,
): Effect | null {
  if (type === 'rename-club' && head.name !== from) {
    throw new ClubError('conflict', `The club is now called ${head.name}`);
  }
  if (type === 'describe-club' && head.about !== from) {
    throw new ClubError('conflict', "The club's text has been changed since it was read");
  }
  return to === from ? null : { deed: { type, from, to }, touches: [] };
}

export async function planChange(
  ledger: OpenLedger,
  command: Exclude<Command, { type: 'undo' }>,
): Promise<Effect | null> {
  switch (command.type) {
    case 'add':
      return planAdd(ledger, command);
    case 'edit':
      return planEdit(ledger, command);
    case 'delete':
      return planDelete(ledger, command);
    case 'import':
      return planImport(ledger, command);
    case 'rename-player':
      return planRename(ledger, command);
    case 'rename-club':
    case 'describe-club':
      return planText(ledger, command);
  }
}
