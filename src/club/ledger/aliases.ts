import type { Day } from '../day.ts';
import { type Alias, compareNames, nameKey } from '../names.ts';
import type { AliasShift, DatedAlias } from './ledger.ts';

export const NO_SHIFT: AliasShift = { removed: [], added: [] };

function bySource<Each extends Alias>(aliases: readonly Each[]): Map<string, Each> {
  return new Map(aliases.map((alias) => [nameKey(alias.from), alias]));
}

/** An alias that a later change has given another meaning is left alone. */
export function shifted(aliases: readonly DatedAlias[], shift: AliasShift): DatedAlias[] {
  const kept = bySource(aliases);
  for (const [key, { to }] of bySource(shift.removed)) {
    if (kept.get(key)?.to === to) kept.delete(key);
  }
  for (const [key, alias] of bySource(shift.added)) {
    if (!kept.has(key)) kept.set(key, alias);
  }
  return [...kept.values()].sort((a, b) => compareNames(a.from, b.from));
}

/** Every earlier name of the player leads straight to the new one. */
export function shiftForRename(
  aliases: readonly DatedAlias[],
  { from, to }: Alias,
  today: Day,
): AliasShift {
  const [oldKey, newKey] = [nameKey(from), nameKey(to)];
  const isReplaced = (alias: Alias): boolean => [oldKey, newKey].includes(nameKey(alias.from));
  const removed = aliases.filter((alias) => isReplaced(alias) || nameKey(alias.to) === oldKey);
  const added = removed.filter((alias) => !isReplaced(alias)).map((alias) => ({ ...alias, to }));
  if (oldKey !== newKey) added.push({ from, to, since: today });
  return { removed, added };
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

  const added = [...bySource(incoming)].flatMap(([key, alias]) => {
    const to = own.has(key) ? null : endOf(alias.to, new Set([key]));
    return to === null ? [] : [{ from: alias.from, to, since: alias.since ?? today }];
  });
  return { removed: [], added };
}
