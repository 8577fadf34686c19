// A ledger, read from the tables.
import type { SelectQueryBuilder } from 'kysely';
import {
  ClubError,
  type Effect,
  type LedgerHistory,
  type LedgerSource,
  type MemberRow,
  type MemberShift,
  type PastChange,
  type Slot,
  type StoredResult,
  type Touch,
} from '../../club/ledger/ledger.ts';
import type { Deed, Receipt } from '../../club/protocol.ts';
import { BATCH_ROWS, batchesOf, type ClubRow, type Queries, type Tables } from '../db/engine.ts';
import {
  parsedUnlessDamaged,
  readMembers,
  resultIn,
  SLOT_COLUMNS,
  slotsFrom,
} from './stored-results.ts';

type ChangeQuery = SelectQueryBuilder<Tables, 'changes' | 'deeds', object>;
type SlotQuery = SelectQueryBuilder<Tables, 'entries', object>;

/** A result may have 50,000 characters. */
const RESULTS_A_QUERY = BATCH_ROWS / 2;

/** Slots are numbered with no gaps, so one whose row is missing keeps its place. */
const LOST_SLOT = { revision: 0, basis: 0, result: null, original: null, damaged: true } as const;

function damagedChange(origin: number): ClubError {
  return new ClubError('conflict', `What the server has stored of change ${origin} is damaged`);
}

/** Latest first. One that is damaged is left out. */
async function pastChanges(query: ChangeQuery, limit: number): Promise<PastChange[]> {
  const rows = await query
    .select(['number', 'made_at', 'type', 'deed', 'reverses', 'latest', 'deeds.origin', 'stands'])
    .orderBy('number', 'desc')
    .limit(limit)
    .execute();
  return rows.flatMap((row) => {
    const deed = parsedUnlessDamaged<Deed>(row.deed);
    if (deed?.type !== row.type) return [];
    return {
      change: row.number,
      at: row.made_at,
      deed,
      reverses: row.reverses === 1,
      undone: row.latest > row.number,
      origin: row.origin,
      stands: row.stands === 1,
    };
  });
}

/** One club, as the transaction sees it. */
export class SqlLedger implements LedgerSource, LedgerHistory {
  readonly head: LedgerSource['head'];
  readonly #db: Queries;
  readonly #club: string;
  #members: Promise<MemberRow[]> | undefined;
  #memberIds: Set<number> | undefined;

  constructor(db: Queries, { id, name, about, revision, slots, results, characters }: ClubRow) {
    this.head = { name, about, revision, slots, results, characters };
    this.#db = db;
    this.#club = id;
  }

  members(): Promise<MemberRow[]> {
    this.#members ??= readMembers(this.#db, this.#club);
    return this.#members;
  }

  /** A few at a time, each lot in the order of ids. */
  async *slotsInLots(ids: readonly number[]): AsyncGenerator<Slot[]> {
    for (const batch of batchesOf(ids, RESULTS_A_QUERY)) {
      const rows = await this.#entries().select(SLOT_COLUMNS).where('id', 'in', batch).execute();
      const slots = await slotsFrom(this.#db, this.#club, rows, await this.#ids());
      const found = new Set(rows.map(({ id }) => id));
      const lost = batch.filter((id) => id >= 1 && id <= this.head.slots && !found.has(id));
      slots.push(...lost.map((id): Slot => ({ id, ...LOST_SLOT })));
      yield slots.sort((a, b) => a.id - b.id);
    }
  }

  async slots(ids: readonly number[]): Promise<Slot[]> {
    const lots: Slot[][] = [];
    for await (const lot of this.slotsInLots(ids.toSorted((a, b) => a - b))) lots.push(lot);
    return lots.flat();
  }

  async slotsOfDays(first: string, last: string): Promise<Slot[]> {
    return this.slots(
      await idsIn(this.#entries().where('day', '>=', first).where('day', '<=', last)),
    );
  }

  /** Of the slots that were written after the change with this number, in order. */
  async idsAfter(revision: number): Promise<number[]> {
    if (revision > 0) return idsIn(this.#entries().where('revision', '>', revision));
    return Array.from({ length: this.head.slots }, (_, index) => index + 1);
  }

  async slotsAfter(revision: number): Promise<Slot[]> {
    return this.slots(await this.idsAfter(revision));
  }

  change(number: number): Promise<PastChange | null> {
    return latestIn(this.#changes().where('number', '=', number));
  }

  changesBefore(number: number, limit: number): Promise<PastChange[]> {
    return pastChanges(this.#changes().where('number', '<', number), limit);
  }

  latestOf(origin: number): Promise<PastChange | null> {
    return latestIn(this.#changes().where('deeds.origin', '=', origin));
  }

  async lastStanding(type: Deed['type'], below = this.head.revision + 1): Promise<number> {
    const standing = this.#deeds().where('stands', '=', 1).where('type', '=', type);
    const query = standing.select('origin').where('origin', '<', below).orderBy('origin', 'desc');
    return (await query.limit(1).executeTakeFirst())?.origin ?? 0;
  }

  async effect(origin: number): Promise<Effect> {
    const query = this.#deeds().select(['deed', 'member_shift']).where('origin', '=', origin);
    const row = await query.executeTakeFirstOrThrow();
    const deed = parsedUnlessDamaged<Deed>(row.deed);
    const shift = parsedUnlessDamaged<MemberShift>(row.member_shift);
    if (!deed || !shift) throw damagedChange(origin);
    return { deed, touches: await this.#touches(origin), ...shift };
  }

  async arrivalsAfter(change: number): Promise<Map<number, string>> {
    const later = this.#changes().where('number', '>', change).orderBy('number', 'desc');
    const rows = await later.select(['deeds.origin', 'reverses', 'type']).execute();
    // The earliest row of each deed stays. If that took its results away, they were there before.
    const earliest = new Map(rows.map((row) => [row.origin, row]));
    const origins = [...earliest.values()].flatMap(({ origin, reverses }) =>
      reverses ? [] : origin,
    );
    const arrivals = new Map<number, string>();
    for (const batch of batchesOf(origins)) {
      const added = this.#touchRows().where('origin', 'in', batch).where('old_result', 'is', null);
      for (const { entry, origin } of await added.select(['entry', 'origin']).execute()) {
        arrivals.set(entry, earliest.get(origin)?.type ?? '');
      }
    }
    return arrivals;
  }

  receipt(request: string): Promise<Receipt | undefined> {
    const query = this.#db.selectFrom('receipts').select(['change', 'count']);
    return query.where('club', '=', this.#club).where('request', '=', request).executeTakeFirst();
  }

  async receipts(): Promise<Map<string, Receipt>> {
    const query = this.#db.selectFrom('receipts').selectAll().where('club', '=', this.#club);
    const rows = await query.execute();
    return new Map(rows.map(({ request, change, count }) => [request, { change, count }]));
  }

  async #ids(): Promise<Set<number>> {
    this.#memberIds ??= new Set((await this.members()).map(({ id }) => id));
    return this.#memberIds;
  }

  async #touches(origin: number): Promise<Touch[]> {
    const members = await this.#ids();
    function whole(text: string | null): StoredResult | null {
      const result = resultIn(text, members);
      if (result === undefined) throw damagedChange(origin);
      return result;
    }
    const query = this.#touchRows().selectAll().where('origin', '=', origin).orderBy('entry');
    const touches: Touch[] = [];
    for (;;) {
      const onward = query.where('entry', '>', touches.at(-1)?.id ?? 0);
      const rows = await onward.limit(RESULTS_A_QUERY).execute();
      for (const { entry: id, prior, old_result, new_result } of rows) {
        touches.push({ id, prior, before: whole(old_result), after: whole(new_result) });
      }
      if (rows.length < RESULTS_A_QUERY) return touches;
    }
  }

  #entries(): SlotQuery {
    return this.#db.selectFrom('entries').where('club', '=', this.#club);
  }

  #deeds(): SelectQueryBuilder<Tables, 'deeds', object> {
    return this.#db.selectFrom('deeds').where('club', '=', this.#club);
  }

  #touchRows(): SelectQueryBuilder<Tables, 'touches', object> {
    return this.#db.selectFrom('touches').where('club', '=', this.#club);
  }

  /** Each with the deed that it did or took back. */
  #changes(): ChangeQuery {
    return this.#db
      .selectFrom('changes')
      .innerJoin('deeds', (join) =>
        join.onRef('deeds.club', '=', 'changes.club').onRef('deeds.origin', '=', 'changes.origin'),
      )
      .where('changes.club', '=', this.#club);
  }
}

async function latestIn(query: ChangeQuery): Promise<PastChange | null> {
  return (await pastChanges(query, 1))[0] ?? null;
}

/** Sorted here, as a database that is asked to may pass over the index that finds them. */
async function idsIn(query: SlotQuery): Promise<number[]> {
  return (await query.select('id').execute()).map(({ id }) => id).sort((a, b) => a - b);
}
