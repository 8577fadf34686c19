// A ledger in names, as people and the routes read it.

import { compareDays } from '../day.ts';
import type { ClubData, Correction, HistoryItem, HistoryPage, LedgerEntry } from '../protocol.ts';
import { idsIn, type LedgerHistory, type MemberRow, type PastChange, type Slot } from './ledger.ts';
import { Roster } from './roster.ts';

/** A club as it is kept, for a client that holds a copy and asks only for what has changed. */
export interface LedgerCopy extends Pick<ClubData, 'name' | 'about' | 'revision' | 'canEdit'> {
  /** The same under any links, and opens nothing. */
  readonly identity: string;
  /** Tells this revision from one with the same number that a restore has replaced. */
  readonly mark: string;
  /** `slots` are those written after this revision; so all of them, if it is 0. */
  readonly since: number;
  readonly slots: readonly Slot[];
  readonly members: readonly MemberRow[];
}

/** An entry reads differently once a player in it is renamed, so that raises its revision too. */
export function entriesOf(roster: Roster, slots: readonly Slot[]): LedgerEntry[] {
  const labelled = new Map<number, number>();

  function labelledAt(id: number): number {
    const at = labelled.get(id) ?? Math.max(...roster.chain(id).map((row) => row.revision));
    labelled.set(id, at);
    return at;
  }
  return slots.flatMap(({ id, revision, result }) => {
    if (!result) return [];
    const latest = Math.max(revision, ...idsIn(result).map(labelledAt));
    return { id, revision: latest, result: roster.named(result) };
  });
}

export function clubDataOf(copy: LedgerCopy): ClubData {
  const { name, about, revision, canEdit } = copy;
  const roster = new Roster(copy.members);
  const entries = entriesOf(roster, copy.slots).sort((a, b) =>
    compareDays(a.result.date, b.result.date),
  );
  const [members, aliases] = [roster.members(), roster.aliases()];
  const damaged = copy.slots.flatMap(({ id, damaged }) => (damaged ? id : []));
  return {
    name,
    about,
    revision,
    entries,
    members,
    aliases,
    canEdit,
    ...(damaged.length > 0 && { damaged }),
  };
}

/** A result whose very adding is undone has never been the club's, and is not among them. */
export function correctionsOf(roster: Roster, slots: readonly Slot[]): Correction[] {
  return slots.flatMap(({ id, basis, original }) =>
    original && basis > 0 ? { entry: id, original: roster.named(original) } : [],
  );
}

export function historyItemOf({ change, at, deed, reverses, undone }: PastChange): HistoryItem {
  return { change, at, deed, reverses, undone };
}

const HISTORY_PAGE = 50;

export async function historyPage(
  store: LedgerHistory,
  before = store.head.revision + 1,
): Promise<HistoryPage> {
  const changes = await store.changesBefore(before, HISTORY_PAGE + 1);
  const items = changes.slice(0, HISTORY_PAGE).map(historyItemOf);
  return { items, more: changes.length > HISTORY_PAGE };
}

export function withNews(copy: LedgerCopy | null, news: LedgerCopy): LedgerCopy {
  if (!copy || news.since === 0) return news;
  const slots = [...copy.slots];
  for (const slot of news.slots) slots[slot.id - 1] = slot;
  return { ...news, since: 0, slots };
}
