// A ledger's store, filled from the tables.
import type { SelectQueryBuilder } from 'kysely';
import type {
  Effect,
  LedgerHead,
  LedgerStore,
  PastChange,
  Slot,
  Update,
} from '../../club/ledger/ledger.ts';
import type { MemoryLedger } from '../../club/ledger/memory.ts';
import type { Receipt } from '../../club/protocol.ts';
import { batchesOf, type ClubRow, type Queries, type Tables } from '../db/engine.ts';
import {
  memberOf,
  shiftText,
  slotOf,
  touchOf,
  writeMembers,
  writeSlots,
  writeTouches,
} from '../db/ledger-rows.ts';

type ChangeQuery = SelectQueryBuilder<Tables, 'changes' | 'deeds', object>;
type SlotQuery = SelectQueryBuilder<Tables, 'entries', object>;

/** Each of the club's changes, with the deed that it did or took back. */
function changesOf(db: Queries, club: string): ChangeQuery {
  return db
    .selectFrom('changes')
    .innerJoin('deeds', (join) =>
      join.onRef('deeds.club', '=', 'changes.club').onRef('deeds.origin', '=', 'changes.origin'),
    )
    .where('changes.club', '=', club);
}

/** Latest first. */
async function pastChanges(query: ChangeQuery, limit: number): Promise<PastChange[]> {
  const rows = await query
    .select(['number', 'made_at', 'deed', 'reverses', 'latest', 'deeds.origin', 'stands'])
    .orderBy('number', 'desc')
    .limit(limit)
    .execute();
  return rows.map((row) => ({
    change: row.number,
    at: row.made_at,
    deed: JSON.parse(row.deed),
    reverses: row.reverses === 1,
    undone: row.latest > row.number,
    origin: row.origin,
    stands: row.stands === 1,
  }));
}

/** Sorted here, as a database that is asked to may pass over the index that finds them. */
async function slotsIn(queries: readonly SlotQuery[]): Promise<Slot[]> {
  const batches: Slot[][] = [];
  for (const query of queries) {
    const rows = await query.select(['id', 'revision', 'basis', 'result', 'original']).execute();
    batches.push(rows.map(slotOf));
  }
  return batches.flat().sort((a, b) => a.id - b.id);
}

async function readEffect(db: Queries, club: string, origin: number): Promise<Effect> {
  const row = await db
    .selectFrom('deeds')
    .select(['deed', 'member_shift'])
    .where('club', '=', club)
    .where('origin', '=', origin)
    .executeTakeFirstOrThrow();
  const touches = await db
    .selectFrom('touches')
    .selectAll()
    .where('club', '=', club)
    .where('origin', '=', origin)
    .orderBy('entry')
    .execute();
  const deed = JSON.parse(row.deed);
  return { deed, touches: touches.map(touchOf), ...JSON.parse(row.member_shift) };
}

async function arrivalsAfter(
  db: Queries,
  club: string,
  change: number,
): Promise<Map<number, string>> {
  const rows = await changesOf(db, club)
    .innerJoin('touches', (join) =>
      join
        .onRef('touches.club', '=', 'changes.club')
        .onRef('touches.origin', '=', 'changes.origin'),
    )
    .select(['entry', 'reverses', 'type'])
    .where('number', '>', change)
    .where('old_result', 'is', null)
    .orderBy('number', 'desc')
    .execute();
  // The earliest row of each stays. If that took the result away, it was there before.
  const earliest = new Map(rows.map((row) => [row.entry, row]));
  const arrived = [...earliest.values()].filter(({ reverses }) => reverses === 0);
  return new Map(arrived.map(({ entry, type }) => [entry, type]));
}

function deedRow(
  club: string,
  origin: number,
  effect: Effect,
): Omit<Tables['deeds'], 'latest' | 'stands'> {
  const texts = { deed: JSON.stringify(effect.deed), member_shift: shiftText(effect) };
  return { club, origin, type: effect.deed.type, ...texts };
}

async function write(db: Queries, club: string, update: Update): Promise<void> {
  const { head, origin, effect } = update;
  const reverses = Number(update.reverses);
  const state = { latest: head.revision, stands: 1 - reverses };
  await db.updateTable('clubs').set(head).where('id', '=', club).execute();
  await writeMembers(db, club, update.members);
  await writeSlots(db, club, update.slots);
  if (effect) {
    const deed = { ...deedRow(club, origin, effect), ...state };
    await db.insertInto('deeds').values(deed).execute();
    await writeTouches(db, club, origin, effect.touches);
  } else {
    const deeds = db.updateTable('deeds').set(state);
    await deeds.where('club', '=', club).where('origin', '=', origin).execute();
  }
  await db
    .insertInto('changes')
    .values({ club, number: head.revision, made_at: new Date().toISOString(), origin, reverses })
    .execute();
}

export async function readReceipts(db: Queries, club: string): Promise<Map<string, Receipt>> {
  const rows = await db.selectFrom('receipts').selectAll().where('club', '=', club).execute();
  return new Map(rows.map(({ request, change, count }) => [request, { change, count }]));
}

async function writeReceipts(
  db: Queries,
  club: string,
  receipts: readonly (readonly [string, Receipt])[],
): Promise<void> {
  for (const batch of batchesOf(receipts)) {
    const rows = batch.map(([request, receipt]) => ({ club, request, ...receipt }));
    await db
      .insertInto('receipts')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** Brings a club up to `ledger`, whose history begins with all of the club's. */
export async function writeRest(db: Queries, row: ClubRow, ledger: MemoryLedger): Promise<void> {
  const { id: club, revision } = row;
  await db.updateTable('clubs').set(ledger.head).where('id', '=', club).execute();
  await writeMembers(db, club, await ledger.members());
  await writeSlots(db, club, await ledger.slotsAfter(revision));
  await writeReceipts(db, club, [...ledger.receipts]);

  const { head } = ledger;
  for (const batch of batchesOf(
    await ledger.changesBefore(head.revision + 1, head.revision - revision),
  )) {
    const changes = batch.map(({ change, at, origin, reverses }) => ({
      club,
      number: change,
      made_at: at,
      origin,
      reverses: Number(reverses),
    }));
    await db.insertInto('changes').values(changes).execute();
  }
  for (const batch of batchesOf(ledger.deedsAfter(revision))) {
    const deeds = batch.map(({ origin, effect, latest, stands }) => ({
      ...deedRow(club, origin, effect),
      latest,
      stands: Number(stands),
    }));
    await db
      .insertInto('deeds')
      .values(deeds)
      .onConflict((conflict) =>
        conflict.columns(['club', 'origin']).doUpdateSet(({ ref }) => ({
          latest: ref('excluded.latest'),
          stands: ref('excluded.stands'),
        })),
      )
      .execute();
    for (const { origin, effect } of batch) {
      if (origin > revision) await writeTouches(db, club, origin, effect.touches);
    }
  }
}

export function sqlStore(db: Queries, row: ClubRow): LedgerStore {
  const { id: club, name, about, revision, slots, results, characters } = row;
  const entries = db.selectFrom('entries').where('club', '=', club);
  const members = db.selectFrom('members').selectAll().where('club', '=', club).orderBy('id');
  const receipts = db.selectFrom('receipts').select(['change', 'count']).where('club', '=', club);
  const latest = async (query: ChangeQuery): Promise<PastChange | null> =>
    (await pastChanges(query, 1))[0] ?? null;
  const changes = changesOf(db, club);
  const standing = changes.whereRef('number', '=', 'deeds.origin').where('stands', '=', 1);
  let head: LedgerHead = { name, about, revision, slots, results, characters };
  return {
    get head(): LedgerHead {
      return head;
    },
    members: async () => (await members.execute()).map(memberOf),
    slots: (ids) => slotsIn([...batchesOf(ids)].map((batch) => entries.where('id', 'in', batch))),
    slotsOfDays: (first, last) =>
      slotsIn([entries.where('day', '>=', first).where('day', '<=', last)]),
    slotsAfter: (after) => slotsIn([after > 0 ? entries.where('revision', '>', after) : entries]),
    change: (number) => latest(changes.where('number', '=', number)),
    changesBefore: (number, limit) => pastChanges(changes.where('number', '<', number), limit),
    latestOf: (origin) => latest(changes.where('deeds.origin', '=', origin)),
    lastStanding: async (type) => (await latest(standing.where('type', '=', type)))?.origin ?? 0,
    effect: (origin) => readEffect(db, club, origin),
    arrivalsAfter: (change) => arrivalsAfter(db, club, change),
    async write(update: Update): Promise<void> {
      await write(db, club, update);
      head = update.head;
    },
    receipt: (request) => receipts.where('request', '=', request).executeTakeFirst(),
    keepReceipt: (request, receipt) => writeReceipts(db, club, [[request, receipt]]),
  };
}
