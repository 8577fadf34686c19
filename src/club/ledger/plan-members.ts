// Renaming and merging members.

import { nameKey } from '../../input/names.ts';
import type { Day } from '../day.ts';
import { ClubError, type Effect, idsIn, type Slot, type StoredResult } from './ledger.ts';
import type { CommandOf, OpenLedger } from './open-ledger.ts';
import type { Roster } from './roster.ts';
import { newFormers } from './update.ts';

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

export async function planRename(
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
