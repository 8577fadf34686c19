import type { Day } from '../day.ts';
import type { Command, Receipt } from '../protocol.ts';
import { LIMITS } from '../result.ts';
import { ClubError, type LedgerHead, type LedgerStore } from './ledger.ts';
import type { OpenLedger } from './open-ledger.ts';
import { planChange } from './plan.ts';
import { Roster } from './roster.ts';
import { assertNoDoubles, assertSeatedOnce, planUndo } from './undo.ts';
import { headAfter, type Step, takeStep } from './update.ts';

function assertFits(before: LedgerHead, after: LedgerHead, roster: Roster): void {
  if (after.results > LIMITS.results) {
    throw new ClubError('too-large', `A club holds at most ${LIMITS.results} results`);
  }
  if (roster.aliases().length > LIMITS.aliases) {
    throw new ClubError('too-large', `A club remembers at most ${LIMITS.aliases} former names`);
  }
  if (after.characters > Math.max(LIMITS.characters, before.characters)) {
    throw new ClubError('too-large', `A club holds at most ${LIMITS.characters} characters`);
  }
}

async function stepOf(ledger: OpenLedger, command: Command): Promise<Step | null> {
  if (command.type === 'undo') return planUndo(ledger, command.change);
  const effect = await planChange(ledger, command);
  return effect && { effect, origin: ledger.store.head.revision + 1, reverses: false };
}

/** How many results read differently after a change of this label. */
function resultsUnder(roster: Roster, id: number): number {
  const rows = roster.rows().filter((row) => roster.chain(row.id).some((each) => each.id === id));
  return rows.reduce((sum, { uses }) => sum + uses, 0);
}

/** Carries out one command, or throws a `ClubError` and writes nothing. */
export async function changeLedger(
  store: LedgerStore,
  command: Command,
  today: Day,
): Promise<Receipt> {
  const roster = new Roster(await store.members());
  const ledger = { store, roster, today };
  const step = await stepOf(ledger, command);
  if (!step) return { change: null, count: 0 };

  const { effect, origin, reverses } = step;
  const ids = effect.touches.map(({ id }) => id).filter((id) => id <= store.head.slots);
  const replaced = await store.slots(ids);
  const present = new Map(replaced.map((slot) => [slot.id, slot]));
  const slots = takeStep(roster, present, step, store.head.revision + 1);
  if (command.type === 'undo') {
    await assertSeatedOnce(ledger, slots);
    const returning = slots.filter(({ id, result }) => result && !present.get(id)?.result);
    await assertNoDoubles(ledger, command.change, step, returning);
  }
  const head = headAfter(store.head, step, replaced, slots);
  assertFits(store.head, head, roster);

  const members = roster.changedRows();
  const isNew = command.type !== 'undo';
  await store.write({ head, origin, reverses, effect: isNew ? effect : null, slots, members });
  const count = effect.label ? resultsUnder(roster, effect.label.id) : slots.length;
  return { change: head.revision, count };
}
