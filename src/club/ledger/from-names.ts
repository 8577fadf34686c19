// A ledger from before members had ids, whose results and history hold names. Its history is played
// again, so that each change can still be undone; what it held in the end decides all that is shown.

import { nameKey } from '../../input/names.ts';
import type { Day } from '../day.ts';
import type { Alias } from '../names.ts';
import type { Deed } from '../protocol.ts';
import type { MatchResult } from '../result.ts';
import { type Effect, idsIn, type MemberRow, type Slot, type StoredResult } from './ledger.ts';
import { idForName, pointer } from './naming.ts';
import { relabelling } from './plan-members.ts';
import { Roster } from './roster.ts';
import { newFormers, takeStep } from './update.ts';

export interface NamedDeed {
  readonly deed: Deed;
  readonly day: Day;
  /** What it made of each slot. Those of a renaming are not needed. */
  readonly touches: readonly { readonly id: number; readonly after: MatchResult | null }[];
  readonly addedAliases: readonly Required<Alias>[];
}

export interface NamedLedger {
  readonly changes: readonly { number: number; origin: number; reverses: boolean }[];
  deed(origin: number): Promise<NamedDeed>;
  readonly slots: readonly { id: number; revision: number; result: MatchResult | null }[];
  readonly aliases: readonly Required<Alias>[];
}

export interface ConvertedLedger {
  readonly members: readonly MemberRow[];
  readonly slots: readonly Slot[];
  readonly effects: ReadonlyMap<number, Effect>;
}

function effectOf(roster: Roster, slots: ReadonlyMap<number, Slot>, named: NamedDeed): Effect {
  const { deed, addedAliases } = named;
  if (deed.type === 'rename-player' || deed.type === 'merge-players') {
    const id = roster.idFor(deed.from);
    const other = deed.type === 'merge-players' ? roster.idFor(deed.to) : null;
    const alias = addedAliases.findLast(({ from }) => from === deed.from);
    const today = alias?.since ?? named.day;
    return { ...relabelling(roster, id, { to: deed.to, into: other, today }), deed };
  }
  const pointNew = pointer((name) => roster.idFor(name));
  const touches = named.touches.map(({ id, after }) => {
    const { basis: prior = 0, result: before = null } = slots.get(id) ?? {};
    const point = before ? pointer((name) => idForName(roster, before, name)) : pointNew;
    return { id, prior, before, after: after && point(after) };
  });
  const formers = addedAliases.map(({ from, to, since }) => ({
    id: roster.idFor(to),
    name: from,
    until: since,
  }));
  return { deed, touches, formers: newFormers(roster, formers) };
}

/** Where names alone led an undo another way than ids do, the names are right. */
function settledSlots(roster: Roster, played: ReadonlyMap<number, Slot>, old: NamedLedger): Slot[] {
  const point = pointer((name) => {
    const id = roster.idFor(name);
    if (roster.row(id).name !== name) roster.amend(id, { name });
    return id;
  });

  function settled(stored: StoredResult | null, result: MatchResult): StoredResult {
    const byName = point(result);
    const people = (each: StoredResult): string =>
      JSON.stringify(
        [idsIn(each), each.winners].map((ids) => ids.map((id) => roster.person(id).id)),
      );
    if (!stored || people(stored) !== people(byName)) return byName;
    const { winners, players } = stored;
    return { ...byName, winners, ...(players && { players }) };
  }

  return old.slots.map(({ id, revision, result }) => {
    const slot = played.get(id) ?? { id, basis: 0, result: null, original: null };
    const kept = result && settled(slot.result, result);
    roster.count(kept, 1);
    roster.count(slot.result, -1);
    return { ...slot, revision, result: kept };
  });
}

function settleAliases(roster: Roster, aliases: NamedLedger['aliases']): void {
  const keyOf = ({ from, to, since }: Required<Alias>): string => JSON.stringify([from, to, since]);
  const missing = new Map(aliases.map((alias) => [keyOf(alias), alias]));
  for (const { id, former } of roster.rows()) {
    const to = roster.person(id).name;
    const kept = former.filter(
      ({ name, until }) =>
        nameKey(name) === nameKey(to) || missing.delete(keyOf({ from: name, to, since: until })),
    );
    roster.amend(id, { former: kept, revision: 0 });
  }
  for (const { from, to, since } of missing.values()) {
    const id = roster.idFor(to);
    roster.amend(id, { former: [...roster.row(id).former, { name: from, until: since }] });
  }
}

export async function ledgerFromNames(old: NamedLedger): Promise<ConvertedLedger> {
  const roster = new Roster([]);
  const played = new Map<number, Slot>();
  const effects = new Map<number, Effect>();
  for (const { number, origin, reverses } of old.changes) {
    const effect = effects.get(origin) ?? effectOf(roster, played, await old.deed(origin));
    effects.set(origin, effect);
    const into = reverses ? null : (effect.label?.after.into ?? null);
    const makesCircle =
      into !== null && roster.chain(into).some(({ id }) => id === effect.label?.id);
    if (makesCircle) continue;
    for (const slot of takeStep(roster, played, { effect, origin, reverses }, number)) {
      played.set(slot.id, slot);
    }
  }
  const slots = settledSlots(roster, played, old);
  settleAliases(roster, old.aliases);
  return { members: roster.rows(), slots, effects };
}
