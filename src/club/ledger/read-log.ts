// A log from outside: its form is checked, and then every step of it, as it is played.

import * as z from 'zod';
import { sum } from '../../cards/sum.ts';
import { nameKey } from '../../input/names.ts';
import type { Deed } from '../protocol.ts';
import { LIMITS } from '../result.ts';
import { aboutSchema, nameSchema, resultSchema } from '../schema.ts';
import { assertFits } from './change.ts';
import { checked } from './checked.ts';
import { daySchema, requestSchema, serial } from './commands.ts';
import { ClubError, idsIn, type Slot, type StoredResult } from './ledger.ts';
import { type ClubLog, LOG_VERSION, type LogEntry, type LoggedChange } from './log.ts';
import { MemoryLedger, type StepCheck } from './memory.ts';
import { Roster } from './roster.ts';
import type { Step } from './update.ts';

type Path = readonly PropertyKey[];

const id = serial.min(1);
const list = z.array(z.unknown());

const logSchema = z.object({ version: z.literal(LOG_VERSION), name: nameSchema, entries: list });
const entrySchema = z.object({
  request: requestSchema,
  at: z.iso.datetime({ precision: 3 }),
  count: serial,
  changes: list,
});
const deedSchema: z.ZodType<Deed> = z.discriminatedUnion('type', [
  z.object({ type: z.literal(['add', 'delete']), result: resultSchema }),
  z.object({ type: z.literal('edit'), before: resultSchema, after: resultSchema }),
  z.object({
    type: z.literal('import'),
    count: serial,
    enriched: serial.optional(),
    about: aboutSchema.optional(),
  }),
  z.object({
    type: z.literal(['rename-player', 'merge-players', 'rename-club']),
    from: nameSchema,
    to: nameSchema,
  }),
  z.object({ type: z.literal('describe-club'), from: aboutSchema, to: aboutSchema }),
]);
const undoSchema = z.strictObject({ undo: id });
const changeSchema = z.object({
  deed: deedSchema,
  enrolled: list,
  slots: list,
  label: z.object({ id, name: nameSchema, into: id.nullable() }).optional(),
  formers: list.max(LIMITS.aliases).optional(),
});
const memberSchema = z.object({ id, name: nameSchema });
const formerSchema = z.object({ id, name: nameSchema, until: daySchema });
const ids = list.max(LIMITS.players).pipe(z.array(id));
const slotSchema = z.object({
  id,
  result: z.looseObject({ winners: ids, players: ids.optional() }).nullable(),
});

/** With its ids for names, a stored result is held to all that any result is. */
function slotIn(given: unknown, path: Path): { id: number; result: StoredResult | null } {
  const { id, result } = checked(slotSchema, given, path);
  if (!result) return { id, result };
  const { winners, players } = result;
  const named = { ...result, winners: winners.map(String), players: players?.map(String) };
  const { players: _, ...rest } = checked(resultSchema, named, [...path, 'result']);
  return { id, result: { ...rest, winners, ...(players && { players }) } };
}

function changeIn(given: unknown, path: Path): LoggedChange {
  if ('undo' in Object(given)) return checked(undoSchema, given, path);
  const { enrolled, slots, formers, ...change } = checked(changeSchema, given, path);
  const each = <Item>(schema: z.ZodType<Item>, items: unknown[], name: string): Item[] =>
    items.map((item, index) => checked(schema, item, [...path, name, index]));
  return {
    ...change,
    enrolled: each(memberSchema, enrolled, 'enrolled'),
    slots: slots.map((slot, index) => slotIn(slot, [...path, 'slots', index])),
    ...(formers && { formers: each(formerSchema, formers, 'formers') }),
  };
}

/** One at a time, so that a long list of faults ends at the first. */
export function entryIn(given: unknown, path: Path = []): LogEntry {
  const entry = checked(entrySchema, given, path);
  const changes = entry.changes.map((each, index) => changeIn(each, [...path, 'changes', index]));
  return { ...entry, changes };
}

function demand(holds: boolean, fault: string): void {
  if (!holds) throw new ClubError('bad-request', `The history ${fault}`);
}

/** No real club comes near these. Past them a log would take too long to play. */
const MOST_NAMESAKES = 100;
const MOST_MERGES_IN_A_ROW = 50;
/** Counted as characters of results written or replaced, since an undo is short and may do much. */
const MOST_WORK = 20 * LIMITS.characters;
const WORK_OF_A_ROW = 50;

function slotsWrittenBy(deed: Deed): number {
  if (deed.type === 'import') return deed.count + (deed.enriched ?? 0);
  return 'from' in deed ? 0 : 1;
}

/** All that can be told without playing it. */
function assertWellFormed(entries: readonly LogEntry[]): void {
  const requests = new Set(entries.map(({ request }) => request));
  demand(requests.size === entries.length, 'has one request twice');
  const members = new Set<number>();
  const namesakes = new Map<string, number>();
  let slotsMade = 0;
  for (const change of entries.flatMap(({ changes }) => changes)) {
    if ('undo' in change) continue;
    const { deed, enrolled, slots, label, formers = [] } = change;
    for (const { id, name } of enrolled) {
      const count = (namesakes.get(nameKey(name)) ?? 0) + 1;
      demand(!members.has(id) && count <= MOST_NAMESAKES, `enrols ${name} again`);
      members.add(id);
      namesakes.set(nameKey(name), count);
    }
    const relabels = deed.type === 'rename-player' || deed.type === 'merge-players';
    const written = new Set(slots.map(({ id }) => id));
    const fits =
      written.size === slots.length &&
      slots.length === slotsWrittenBy(deed) &&
      slots.every(({ result }) => (result === null) === (deed.type === 'delete'));
    demand(fits && relabels === (label !== undefined), 'has a change that does not fit its deed');
    for (const { id } of slots) {
      demand(id <= slotsMade + 1, `skips to result ${id}`);
      slotsMade = Math.max(slotsMade, id);
    }
    const named = [
      ...slots.flatMap(({ result }) => (result ? idsIn(result) : [])),
      ...formers.map(({ id }) => id),
      ...(label ? [label.id, label.into ?? label.id] : []),
    ];
    demand(
      named.every((id) => members.has(id)),
      'names someone who is no member',
    );
  }
}

function assertFollows(step: Step, roster: Roster, present: ReadonlyMap<number, Slot>): void {
  const { effect, origin, reverses } = step;
  const { touches, label } = effect;
  const isInTurn = (basis: number, prior: number): boolean => basis === (reverses ? origin : prior);
  demand(
    touches.every(({ id, prior }) => isInTurn(present.get(id)?.basis ?? 0, prior)) &&
      (!label || isInTurn(roster.row(label.id).basis, label.prior)),
    `undoes change ${origin} out of turn`,
  );
  if (!label) return;
  const { into } = reverses ? label.before : label.after;
  const isCircle = into !== null && roster.chain(into).some(({ id }) => id === label.id);
  demand(!isCircle, 'merges members in a circle');
  demand(
    roster.rows().every(({ id }) => roster.chain(id).length <= MOST_MERGES_IN_A_ROW),
    'has too many merges in a row',
  );
}

function workOf({ effect: { touches, label, formers = [] } }: Step, roster: Roster): number {
  const rows = [
    label ? roster.rows().length : 0,
    ...formers.map(({ id }) => roster.row(id).former.length + formers.length),
  ];
  const results = JSON.stringify(touches.map(({ before, after }) => [before, after]));
  return results.length + WORK_OF_A_ROW * sum(rows);
}

function stepCheck(mostWork: number): StepCheck {
  let work = 0;
  return (step, roster, present) => {
    work += workOf(step, roster);
    if (work > mostWork) throw new ClubError('too-large', 'The history is too long to take in');
    assertFollows(step, roster, present);
  };
}

async function assertSound(ledger: MemoryLedger, empty: MemoryLedger): Promise<void> {
  const roster = new Roster(await ledger.members());
  assertFits(empty.head, ledger.head, roster);
  const names = roster.members().map(({ name }) => nameKey(name));
  demand(new Set(names).size === names.length, 'gives two members one name');
  for (const { result } of await ledger.slotsAfter(0)) {
    const people = (result ? idsIn(result) : []).map((id) => roster.person(id).id);
    demand(new Set(people).size === people.length, 'seats one member twice in a match');
  }
}

/** A log, and the ledger that it makes. */
export interface WholeClub {
  readonly log: ClubLog;
  readonly ledger: MemoryLedger;
}

/** Refuses with a `ClubError` that tells the first fault. */
export async function readLog(given: unknown, mostWork = MOST_WORK): Promise<WholeClub> {
  const { version, name, entries: unread } = checked(logSchema, given);
  const entries = unread.map((entry, index) => entryIn(entry, ['entries', index]));
  assertWellFormed(entries);
  const empty = new MemoryLedger(name);
  const ledger = empty.after(entries, stepCheck(mostWork));
  await assertSound(ledger, empty);
  return { log: { version, name, entries }, ledger };
}
