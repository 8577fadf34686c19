// Whether a change can be taken back, or done again; and if not, which change is in the way.

import { identityOf } from '../novelty.ts';
import { ClubError, idsIn, type Slot, type Touch } from './ledger.ts';
import type { OpenLedger } from './open-ledger.ts';
import { matchOfBoth } from './plan-members.ts';
import type { Step } from './update.ts';
import { entriesOf, historyItemOf } from './view.ts';

async function blocked({ store }: OpenLedger, by: number, what: string): Promise<ClubError> {
  const past = await store.latestOf(by);
  if (!past) return new ClubError('conflict', `Another change has ${what}`);
  const blocker = historyItemOf(past);
  const message = `Change ${blocker.change} has ${what}; undo that one first`;
  return new ClubError('conflict', message, { blockers: [blocker] });
}

/** The change that put a result where it is: the undo of its deletion, or else its basis. */
async function bringerOf({ store }: OpenLedger, { revision, basis }: Slot): Promise<number> {
  const last = await store.change(revision);
  return last?.deed.type === 'delete' ? last.origin : basis;
}

async function assertUntouched(ledger: OpenLedger, step: Step): Promise<void> {
  const { store, roster } = ledger;
  const { deed, touches, label } = step.effect;
  if (deed.type === 'rename-club' || deed.type === 'describe-club') {
    const present = deed.type === 'rename-club' ? store.head.name : store.head.about;
    if (present === (step.reverses ? deed.to : deed.from)) return;
    const last = await store.lastStanding(deed.type);
    throw await blocked(ledger, last > step.origin ? last : 0, 'touched the same');
  }
  const slots = await store.slots(touches.map(({ id }) => id));
  const bases = new Map(slots.map(({ id, basis }) => [id, basis]));
  const states: [Touch<unknown>, number][] = touches.map((touch) => [
    touch,
    bases.get(touch.id) ?? 0,
  ]);
  if (label) states.push([label, roster.row(label.id).basis]);
  for (const [{ prior }, basis] of states) {
    const expected = step.reverses ? step.origin : prior;
    // A later change stands, or else the one that this builds on has been undone.
    if (basis !== expected)
      throw await blocked(ledger, Math.max(basis, expected), 'touched the same');
  }
}

/** A name that comes back must be free, and a merge must still be possible. */
async function assertLabelFits(ledger: OpenLedger, { effect, reverses }: Step): Promise<void> {
  const { roster } = ledger;
  if (!effect.label) return;
  const { id, before, after } = effect.label;
  const { name, into } = reverses ? before : after;
  if (into !== null) {
    const circle = roster.chain(into).find((row) => row.into === id);
    if (circle) throw await blocked(ledger, circle.basis, 'merged the two the other way');
    const match = await matchOfBoth(ledger, [id, roster.person(into).id]);
    if (match)
      throw await blocked(ledger, await bringerOf(ledger, match), 'put the two in one match');
    return;
  }
  // Of a merge that is undone, the other member may have taken the name.
  const rival = roster.bearer(name, id);
  if (!rival) return;
  const what = `given the name ${name} to another`;
  if (rival.basis > 0) throw await blocked(ledger, rival.basis, what);
  // Undoing would take the newcomer's results away, where a renaming will do.
  throw new ClubError('conflict', `A later change has ${what}; rename them first`, {
    takenName: name,
  });
}

/** The step that undoes the change with this number. */
export async function planUndo(ledger: OpenLedger, change: number): Promise<Step> {
  const past = await ledger.store.change(change);
  if (!past) throw new ClubError('conflict', `The club has no change ${change}`);
  const { origin, stands } = past;
  if (stands === past.reverses)
    throw new ClubError('conflict', 'The change has already been undone');
  const step = { effect: await ledger.store.effect(origin), origin, reverses: stands };
  await assertUntouched(ledger, step);
  await assertLabelFits(ledger, step);
  return step;
}

/** No result that comes back may seat one person twice, as it would after a merge of two in it. */
export async function assertSeatedOnce(
  ledger: OpenLedger,
  written: readonly Slot[],
): Promise<void> {
  const { roster } = ledger;
  for (const { result } of written) {
    const ids = result ? idsIn(result) : [];
    const people = ids.map((id) => roster.person(id).id);
    if (new Set(people).size === ids.length) continue;
    const twice = ids.filter(
      (id) => people.filter((each) => each === roster.person(id).id).length > 1,
    );
    const latest = Math.max(...twice.flatMap((id) => roster.chain(id)).map(({ basis }) => basis));
    throw await blocked(ledger, latest, 'made one player of two in the match');
  }
}

/** An import adds only what the club lacks. A like result that is added by hand is another match. */
export async function assertNoDoubles(
  ledger: OpenLedger,
  change: number,
  { effect }: Step,
  returning: readonly Slot[],
): Promise<void> {
  const { store, roster } = ledger;
  if (returning.length === 0) return;
  const arrivals = [...(await store.arrivalsAfter(change))];
  const rivals = arrivals.filter(([, type]) => [type, effect.deed.type].includes('import'));
  const identities = new Set(entriesOf(roster, returning).map(({ result }) => identityOf(result)));
  const double = (await store.slots(rivals.map(([id]) => id))).find(
    ({ result }) => result && identities.has(identityOf(roster.named(result))),
  );
  if (double) throw await blocked(ledger, await bringerOf(ledger, double), 'added the same again');
}
