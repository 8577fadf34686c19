import { type Alias, playersOf, unifyNames } from '../names.ts';
import { type MatchResult, withNames } from '../result.ts';
import { contradictionIn } from '../schema.ts';
import { shifted } from './aliases.ts';
import { ClubError, type Effect, type Ledger, resultsIn, type Update } from './ledger.ts';

/** The ledger after the change with this number. */
export function carryOut(ledger: Ledger, { deed, touches, shift }: Effect, change: number): Update {
  return {
    name: deed.type === 'rename-club' ? deed.to : ledger.name,
    aliases: shifted(ledger.aliases, shift),
    slots: touches.map(({ id, after }) => ({ id, basis: change, result: after })),
  };
}

function takeBack(ledger: Ledger, { deed, touches, shift }: Effect): Update {
  return {
    name: deed.type === 'rename-club' ? deed.from : ledger.name,
    aliases: shifted(ledger.aliases, { removed: shift.added, added: shift.removed }),
    slots: touches.map(({ id, prior, before }) => ({ id, basis: prior, result: before })),
  };
}

function isUntouched(ledger: Ledger, effect: Effect, change: number, stands: boolean): boolean {
  const { deed, touches } = effect;
  if (deed.type === 'rename-club') return ledger.name === (stands ? deed.to : deed.from);
  return touches.every(
    ({ id, prior }) => ledger.slots[id - 1]?.basis === (stands ? change : prior),
  );
}

/** A merge that would seat one player twice passes the result by. */
function renamed(result: MatchResult, { from, to }: Alias): MatchResult {
  const next = withNames(result, (name) => (name === from ? to : name));
  return contradictionIn(next) === null ? next : result;
}

/** Results that come back take the names that their players have been given meanwhile. */
function withPresentNames(ledger: Ledger, update: Update, renames: readonly Alias[]): Update {
  const touched = new Set(update.slots.map(({ id }) => id));
  const known = playersOf(resultsIn(ledger.slots.filter(({ id }) => !touched.has(id))));
  const returning = update.slots.flatMap(({ result }) =>
    result ? [renames.reduce(renamed, result)] : [],
  );
  const respelled = unifyNames(returning, known).values();
  const slots = update.slots.map((slot) => ({
    ...slot,
    result: slot.result && (respelled.next().value ?? null),
  }));
  return { ...update, slots };
}

/**
 * Takes back a change that stands, or does again one that was taken back. `renames` are those of
 * players that were made after it and still stand, oldest first.
 */
export function reverse(
  ledger: Ledger,
  effect: Effect,
  { change, stands }: { change: number; stands: boolean },
  renames: readonly Alias[],
): Update {
  if (!isUntouched(ledger, effect, change, stands)) {
    throw new ClubError('conflict', 'A later change has touched the same; undo that one first');
  }
  const update = stands ? takeBack(ledger, effect) : carryOut(ledger, effect, change);
  return withPresentNames(ledger, update, renames);
}
