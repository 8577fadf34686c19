import { nameKey } from '../../input/names.ts';
import { type Alias, playersOf, unifyNames } from '../names.ts';
import { identityOf } from '../novelty.ts';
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

function playersOutside(ledger: Ledger, update: Update): string[] {
  const touched = new Set(update.slots.map(({ id }) => id));
  return playersOf(resultsIn(ledger.slots.filter(({ id }) => !touched.has(id))));
}

/** Results that come back take the names that their players have been given meanwhile. */
function withPresentNames(ledger: Ledger, update: Update, renames: readonly Alias[]): Update {
  const known = playersOutside(ledger, update);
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

/** With either name in other results, a renaming would split one player or merge two. */
function assertNamesFree(ledger: Ledger, update: Update, { deed }: Effect): void {
  if (deed.type !== 'rename-player' && deed.type !== 'merge-players') return;
  const keys = (deed.type === 'merge-players' ? [deed.from] : [deed.from, deed.to]).map(nameKey);
  const used = playersOutside(ledger, update).find((name) => keys.includes(nameKey(name)));
  if (used === undefined) return;
  throw new ClubError('conflict', `A later change has used the name ${used}; undo that one first`);
}

/** An import adds only what the club lacks. A like result that is added by hand is another match. */
function assertNoDoubles(
  { slots }: Ledger,
  update: Update,
  { deed }: Effect,
  arrivals: Meanwhile['arrivals'],
): void {
  const rivals = slots.filter(({ id }) =>
    deed.type === 'import' ? arrivals.has(id) : arrivals.get(id) === 'import',
  );
  const arrived = new Set(resultsIn(rivals).map(identityOf));
  const isDouble = update.slots.some(
    ({ id, result }) => result && !slots[id - 1]?.result && arrived.has(identityOf(result)),
  );
  if (!isDouble) return;
  throw new ClubError('conflict', 'A later change has added the same again; undo that one first');
}

export interface Meanwhile {
  /** What leads from the players' names at the time of the deed to their present ones. */
  readonly renames: readonly Alias[];
  /** The slots added, or added again, after the change being undone, with the deed's type. */
  readonly arrivals: ReadonlyMap<number, string>;
}

/** Takes back a change that stands, or does again one that was taken back. */
export function reverse(
  ledger: Ledger,
  effect: Effect,
  { change, stands }: { change: number; stands: boolean },
  { renames, arrivals }: Meanwhile,
): Update {
  if (!isUntouched(ledger, effect, change, stands)) {
    throw new ClubError('conflict', 'A later change has touched the same; undo that one first');
  }
  const plain = stands ? takeBack(ledger, effect) : carryOut(ledger, effect, change);
  assertNamesFree(ledger, plain, effect);
  // Such a name was free, so any later renaming of it was of another player.
  const { type } = effect.deed;
  const givesFreeName = type === 'rename-player' || (type === 'merge-players' && stands);
  const update = withPresentNames(ledger, plain, givesFreeName ? [] : renames);
  assertNoDoubles(ledger, update, effect, arrivals);
  return update;
}
