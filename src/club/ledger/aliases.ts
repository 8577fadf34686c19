import { compareNames, nameKey } from '../../input/names.ts';
import { compareDays, type Day } from '../day.ts';
import type { Alias } from '../names.ts';
import type { AliasShift, DatedAlias } from './ledger.ts';

export const NO_SHIFT: AliasShift = { removed: [], added: [] };

function bySource<Each extends Alias>(aliases: readonly Each[]): Map<string, Each> {
  return new Map(aliases.map((alias) => [nameKey(alias.from), alias]));
}

/** A name may be given up again by its next bearer, so it has an alias for each such day. */
function keyOf({ from, since }: DatedAlias): string {
  return `${since} ${nameKey(from)}`;
}

function inOrder(a: DatedAlias, b: DatedAlias): number {
  const byName = compareNames(nameKey(a.from), nameKey(b.from));
  return byName || compareDays(a.since, b.since);
}

/** An alias that a later change has given another meaning is left alone. */
export function shifted(aliases: readonly DatedAlias[], shift: AliasShift): DatedAlias[] {
  const kept = new Map(aliases.map((alias) => [keyOf(alias), alias]));
  for (const alias of shift.removed) {
    if (kept.get(keyOf(alias))?.to === alias.to) kept.delete(keyOf(alias));
  }
  for (const alias of shift.added) {
    if (!kept.has(keyOf(alias))) kept.set(keyOf(alias), alias);
  }
  return [...kept.values()].sort(inOrder);
}

/** Every earlier name of the player leads straight to the new one. Other players keep theirs. */
export function shiftForRename(
  aliases: readonly DatedAlias[],
  { from, to }: Alias,
  today: Day,
): AliasShift {
  const removed = aliases.filter((alias) => nameKey(alias.to) === nameKey(from));
  const latest = { from, to, since: today };
  const isTaken = aliases.some((alias) => keyOf(alias) === keyOf(latest));
  const added = [...removed.map((alias) => ({ ...alias, to })), ...(isTaken ? [] : [latest])];
  return { removed, added: added.filter((alias) => nameKey(alias.from) !== nameKey(to)) };
}

/** Takes the aliases that the club lacks, each led to the end of its chain. A circle has none. */
export function shiftForImport(
  aliases: readonly DatedAlias[],
  incoming: readonly Alias[],
  players: readonly string[],
  today: Day,
): AliasShift {
  const own = bySource(aliases);
  const all = bySource([...incoming, ...aliases]);
  const spellings = new Map(players.map((name) => [nameKey(name), name]));

  function endOf(name: string, passed: Set<string>): string | null {
    const key = nameKey(name);
    if (passed.has(key)) return null;
    const next = all.get(key);
    return spellings.get(key) ?? (next ? endOf(next.to, passed.add(key)) : name);
  }

  const added = incoming.flatMap(({ from, to: next, since = today }) => {
    const key = nameKey(from);
    const to = own.has(key) ? null : endOf(next, new Set([key]));
    // The club may still know the player by the old name, and by no other.
    if (to === null || (spellings.has(key) && !spellings.has(nameKey(to)))) return [];
    return [{ from, to, since: since < today ? since : today }];
  });
  return { removed: [], added };
}
