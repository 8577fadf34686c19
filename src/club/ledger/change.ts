import { sumOf } from '../../cards/sum.ts';
import type { Day } from '../day.ts';
import type { Command, HistoryItem, Receipt } from '../protocol.ts';
import { LIMITS } from '../result.ts';
import { ClubError, type LedgerHead, type LedgerStore } from './ledger.ts';
import type { CommandOf, OpenLedger } from './open-ledger.ts';
import { planChange } from './plan.ts';
import { Roster } from './roster.ts';
import { assertNoDoubles, assertSeatedOnce, planUndo } from './undo.ts';
import { headAfter, type Step, takeStep } from './update.ts';

export function assertFits(
  before: LedgerHead,
  after: LedgerHead,
  roster: Roster,
  namesBefore = 0,
): void {
  if (after.results > LIMITS.results) {
    throw new ClubError('too-large', `A club holds at most ${LIMITS.results} results`);
  }
  if (roster.aliases().length > LIMITS.aliases) {
    throw new ClubError('too-large', `A club remembers at most ${LIMITS.aliases} former names`);
  }
  if (roster.rows().length > Math.max(LIMITS.members, namesBefore)) {
    throw new ClubError('too-large', `A club knows at most ${LIMITS.members} names`);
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
  return sumOf(rows, ({ uses }) => uses);
}

async function carryOut(store: LedgerStore, command: Command, today: Day): Promise<Receipt> {
  const known = await store.members();
  const roster = new Roster(known);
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
  assertFits(store.head, head, roster, known.length);

  const members = roster.changedRows();
  const isNew = command.type !== 'undo';
  await store.write({ head, origin, reverses, effect: isNew ? effect : null, slots, members });
  const count = effect.label ? resultsUnder(roster, effect.label.id) : slots.length;
  return { change: head.revision, count };
}

const MOST_BLOCKERS = 20;

/** Finds all that is in the way by undoing it, and refuses in the end unless that was allowed. */
async function undoAlong(
  store: LedgerStore,
  { change, along = [] }: CommandOf<'undo'>,
  today: Day,
): Promise<Receipt> {
  const { revision } = store.head;
  const blockers: HistoryItem[] = [];
  let met = 0;

  async function undo(number: number): Promise<Receipt> {
    try {
      return await carryOut(store, { type: 'undo', change: number }, today);
    } catch (error) {
      const blocker = error instanceof ClubError && error.details.blockers?.[0];
      if (!blocker) throw error;
      if (++met > MOST_BLOCKERS || blocker.change > revision) {
        throw new ClubError('conflict', 'Too many later changes are in the way');
      }
      await undo(blocker.change);
      blockers.push(blocker);
      return undo(number);
    }
  }

  const receipt = await undo(change);
  if (blockers.every((blocker) => along.includes(blocker.change))) return receipt;
  const numbers = blockers.map((blocker) => blocker.change).join(', ');
  throw new ClubError('conflict', `Other changes are in the way; undo ${numbers} first`, {
    blockers,
  });
}

/**
 * Carries out one command. A request that has been carried out before gets its first receipt again.
 * After a `ClubError`, all that it has written must be rolled back.
 */
export async function changeLedger(
  store: LedgerStore,
  request: string,
  command: Command,
  today: Day,
): Promise<Receipt> {
  const earlier = await store.receipt(request);
  if (earlier) return earlier;
  const receipt = await (command.type === 'undo'
    ? undoAlong(store, command, today)
    : carryOut(store, command, today));
  await store.keepReceipt(request, receipt);
  return receipt;
}
