// Reading a club's rows, any of which may be damaged.

import { isDay } from '../../club/day.ts';
import type { MemberRow, Slot, StoredResult } from '../../club/ledger/ledger.ts';
import { withSharedDeals } from '../../club/ledger/shared-deals.ts';
import type { FormerName } from '../../club/members.ts';
import { GAME_IDS } from '../../games/list.ts';
import { jsonIn } from '../../input/files.ts';
import { logFault } from '../common/log.ts';
import { type Queries, StorageError, type Tables } from '../db/engine.ts';

export function parsedUnlessDamaged<Value>(text: string): Value | undefined {
  return jsonIn(text) as Value | undefined;
}

function isListOf<Item>(list: readonly Item[], fits: (item: Item) => boolean): boolean {
  return Array.isArray(list) && list.every(fits);
}

function hasNumbers(list: readonly number[]): boolean {
  return isListOf(list, Number.isInteger);
}

/** Only what the readers of a result count on. `stikk check` looks closer. */
function isReadable(result: StoredResult, members: ReadonlySet<number>): boolean {
  const { date, game, winners, players = winners, totals = [], deals = [], note = '' } = result;
  const isMember = (id: number): boolean => members.has(id);
  return (
    isDay(String(date)) &&
    GAME_IDS.some((id) => id === game) &&
    isListOf(winners, isMember) &&
    isListOf(players, isMember) &&
    hasNumbers(totals) &&
    isListOf(deals, (deal) => hasNumbers(deal?.points)) &&
    typeof note === 'string'
  );
}

/** Undefined if it is damaged. */
export function resultIn(
  text: string | null,
  members: ReadonlySet<number>,
): StoredResult | null | undefined {
  if (text === null) return null;
  const result = parsedUnlessDamaged<StoredResult>(text);
  return result && isReadable(result, members) ? withSharedDeals(result) : undefined;
}

export function formersIn(text: string): FormerName[] | undefined {
  const formers = parsedUnlessDamaged<FormerName[]>(text);
  const isWhole = (former: FormerName): boolean =>
    typeof former?.name === 'string' && isDay(String(former.until));
  return formers && isListOf(formers, isWhole) ? formers : undefined;
}

export async function readMembers(db: Queries, club: string): Promise<MemberRow[]> {
  const query = db.selectFrom('members').selectAll().where('club', '=', club).orderBy('id');
  const rows = await query.execute();
  const ids = new Set(rows.map(({ id }) => id));
  return rows.map(({ id, name, merged_into, former, uses, revision, basis }) => {
    const into =
      merged_into !== null && merged_into !== id && ids.has(merged_into) ? merged_into : null;
    return { id, name, into, former: formersIn(former) ?? [], uses, revision, basis };
  });
}

export const SLOT_COLUMNS = ['id', 'revision', 'basis', 'result', 'original'] as const;
export type SlotRow = Pick<Tables['entries'], (typeof SLOT_COLUMNS)[number]>;

/** The change that a result rests on has a copy of it. */
async function copyInHistory(
  db: Queries,
  club: string,
  { id, basis }: SlotRow,
): Promise<string | undefined> {
  const touch = await db
    .selectFrom('touches')
    .select('new_result')
    .where('club', '=', club)
    .where('origin', '=', basis)
    .where('entry', '=', id)
    .executeTakeFirst();
  return touch?.new_result ?? undefined;
}

export async function slotsFrom(
  db: Queries,
  club: string,
  rows: readonly SlotRow[],
  members: ReadonlySet<number>,
): Promise<Slot[]> {
  const slots: Slot[] = [];
  for (const row of rows) {
    const { id, revision, basis } = row;
    let result = resultIn(row.result, members);
    if (result === undefined) {
      const fault = `Result ${id} of a club is damaged; "stikk check" says more`;
      logFault(new StorageError('damaged', fault));
      result = resultIn((await copyInHistory(db, club, row)) ?? '', members);
    }
    const slot = {
      id,
      revision,
      basis,
      result: result ?? null,
      original: resultIn(row.original, members) ?? null,
    };
    slots.push(result === undefined ? { ...slot, damaged: true } : slot);
  }
  return slots;
}
