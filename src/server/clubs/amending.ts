// A change is planned on a snapshot, with no lock, and committed only if the club is still the same.
import { type Additions, ClubError } from '../../club/ledger/ledger.ts';
import { HISTORY_OF_A_CLUB } from '../common/limits.ts';
import { logFault } from '../common/log.ts';
import { type ClubRow, type Queries, StorageError, type Work } from '../db/engine.ts';
import {
  BATCH_SIZE,
  memberRows,
  putRows,
  type RowBatch,
  rowBatches,
  shiftText,
  slotRows,
  touchRows,
} from '../db/ledger-rows.ts';
import type { Database } from '../storage/database.ts';
import { noRoom } from '../storage/room.ts';
import { editionOf, lockClubById } from './clubs.ts';
import { SqlLedger } from './sql-ledger.ts';
import { discard, readSettled, Staging, settle } from './staging.ts';

/** Other jobs wait while a change is planned anew. */
const MOST_PLANS = { quick: 30, slow: 3 };
const QUICK_MS = 300;

export interface Planned<Value> {
  readonly value: Value;
  readonly additions: Additions;
}

export interface Amended<Value> {
  readonly value: Value;
  /** About how many bytes the database has grown. */
  readonly grown: number;
}

function* batchesFor(additions: Additions, revision: number): Generator<RowBatch> {
  const { members, slots, deeds, changes, receipts } = additions;
  function* newTouches(): ReturnType<typeof touchRows> {
    for (const { origin, effect } of deeds) {
      if (origin > revision) yield* touchRows(origin, effect.touches);
    }
  }
  const deedRows = deeds.map(({ origin, effect, latest, stands }) => ({
    origin,
    type: effect.deed.type,
    deed: JSON.stringify(effect.deed),
    member_shift: shiftText(effect),
    latest,
    stands: Number(stands),
  }));
  const changeRows = changes.map(({ change, at, origin, reverses }) => ({
    number: change,
    made_at: at,
    origin,
    reverses: Number(reverses),
  }));
  yield* rowBatches('members', memberRows(members));
  yield* rowBatches('entries', slotRows(slots));
  yield* rowBatches('deeds', deedRows);
  yield* rowBatches('touches', newTouches());
  yield* rowBatches('changes', changeRows);
  yield* rowBatches(
    'receipts',
    [...receipts].map(([request, { change, count }]) => ({ request, change, count })),
  );
}

/** How much the history has grown, or null if the club has changed since it was read. */
async function commit(
  database: Database,
  { club, edition }: { club: ClubRow; edition: string },
  additions: Additions,
): Promise<number | null> {
  const staging = new Staging(database, club.id);
  const held: RowBatch[] = [];
  let [size, history] = [0, club.history];

  async function conclude(db: Queries): Promise<boolean> {
    const isSame = edition === (await editionOf(db, await lockClubById(db, club.id)));
    const isStaged = size > BATCH_SIZE;
    if (!isSame || (isStaged && !(await staging.isWhole(db)))) return false;
    for (const batch of held) await putRows(db, club.id, batch);
    const change = { ...additions.head, history, settling: isStaged ? staging.attempt : null };
    await db.updateTable('clubs').set(change).where('id', '=', club.id).execute();
    return true;
  }

  try {
    for (const batch of batchesFor(additions, club.revision)) {
      held.push(batch);
      size += batch.size;
      if (batch.table !== 'entries') history += batch.size;
      if (history > HISTORY_OF_A_CLUB) throw historyIsFull();
      if (size > BATCH_SIZE) for (const each of held.splice(0)) await staging.add(each);
    }
    if (!(await database.write(conclude))) return null;
    if (size > BATCH_SIZE) await settle(database, club.id).catch(notYetInPlace);
    return history - club.history;
  } finally {
    if (size > BATCH_SIZE) await discard(database, staging).catch(logFault);
  }
}

function historyIsFull(): ClubError {
  const advice = 'export it, and import the file into a new club';
  return new ClubError('too-large', `The club's history is as long as it may be; ${advice}`);
}

/** The change has been committed, so "nothing was saved" would be untrue. */
function notYetInPlace({ message }: Error): never {
  throw new StorageError('unavailable', `A change is stored, but not yet in place. ${message}`);
}

/** Without `mayGrow`, only a request that has been carried out before gets its answer. */
export async function amendLedger<Value>(
  database: Database,
  find: Work<ClubRow>,
  plan: (stored: SqlLedger, club: ClubRow) => Promise<Planned<Value>>,
  mayGrow: boolean,
): Promise<Amended<Value>> {
  for (let plans = 0, most = MOST_PLANS.quick; plans < most; plans++) {
    const began = performance.now();
    const { value, additions, ...read } = await readSettled(database, find, async (db, club) => ({
      club,
      edition: await editionOf(db, club),
      ...(await plan(new SqlLedger(db, club), club)),
    }));
    if (additions.receipts.size === 0) return { value, grown: 0 };
    if (!mayGrow) throw noRoom();
    const history = await commit(database, read, additions);
    if (performance.now() - began > QUICK_MS) most = MOST_PLANS.slow;
    if (history === null) continue;
    return {
      value,
      grown: history + Math.max(0, additions.head.characters - read.club.characters),
    };
  }
  throw new ClubError('too-many-requests', 'The club keeps changing; try again', { retryAfter: 1 });
}
