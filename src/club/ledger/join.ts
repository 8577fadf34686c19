// One club, kept in two places. Either one is ahead of the other, or both have gone on apart.

import { at } from '../../cards/at.ts';
import { nameKey } from '../../input/names.ts';
import type { Day } from '../day.ts';
import { grouped } from '../import-rows.ts';
import { identityOf } from '../novelty.ts';
import type { ImportedResult, LedgerEntry, Receipt } from '../protocol.ts';
import { type MatchResult, namesIn } from '../result.ts';
import { mayBeSame, withDetails } from '../same-match.ts';
import { changeLedger } from './change.ts';
import type { LedgerStore, StoredResult } from './ledger.ts';
import type { ClubLog, LogEntry } from './log.ts';
import { MemoryLedger } from './memory.ts';
import { textOf } from './plan-results.ts';
import type { WholeClub } from './read-log.ts';
import { Roster } from './roster.ts';
import { entriesOf } from './view.ts';

/** The place that takes the other's changes in. */
export interface Receiver {
  readonly store: LedgerStore;
  readonly receipts: ReadonlyMap<string, Receipt>;
}

export function entriesNewTo({ receipts }: Receiver, { log }: WholeClub): LogEntry[] {
  return log.entries.filter(({ request }) => !receipts.has(request));
}

/** The number of the last change that both have. */
function lastShared({ receipts }: Receiver, { log, ledger }: WholeClub): number {
  let last = 0;
  for (const { request } of log.entries) {
    const change = ledger.receipts.get(request)?.change ?? null;
    if (change === null) continue;
    if (change !== receipts.get(request)?.change) break;
    last = change;
  }
  return last;
}

function inOrder(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

async function contentOf(store: LedgerStore): Promise<string> {
  return JSON.stringify([store.head, await store.members(), await store.slotsAfter(0)], inOrder);
}

function ledgerAt({ name, entries }: ClubLog, revision: number): MemoryLedger {
  let number = 0;
  const early = entries.filter(({ changes }) => {
    number += changes.length;
    return number <= revision;
  });
  return new MemoryLedger(name).after(early);
}

/** True if their history begins with all of ours, so that the rest of it can follow as it is. */
export async function isBehind(ours: Receiver, { log, ledger }: WholeClub): Promise<boolean> {
  const { revision } = ours.store.head;
  const [own, their] = [await ours.store.change(revision), await ledger.change(revision)];
  const agrees = ([request, { change }]: [string, Receipt]): boolean =>
    (ledger.receipts.get(request)?.change ?? null) === change;
  if (own?.at !== their?.at || ![...ours.receipts].every(agrees)) return false;
  // The rest was checked against their beginning, which a log may only claim to share with us.
  return (await contentOf(ours.store)) === (await contentOf(ledgerAt(log, revision)));
}

/** A result that they have written since the two parted, in our names. */
interface Offer {
  readonly result: MatchResult;
  /** False if all that wrote it has reached us before. */
  readonly isNews: boolean;
  /** What it was before the news. */
  readonly before: MatchResult | null;
}

async function offersOf(
  ours: Receiver,
  { log, ledger }: WholeClub,
  roster: Roster,
  shared: number,
): Promise<Offer[]> {
  const written = new Map<number, StoredResult | null>();
  const befores = new Map<number, StoredResult | null>();
  let number = 0;
  let newlyHeardAt = '';
  for (const { request, at: moment, changes } of log.entries) {
    // A join's import also stands for the empty entries that were written with it.
    const isUnheard = !ours.receipts.has(request);
    const isNews = isUnheard || moment === newlyHeardAt;
    if (changes.length > 0) newlyHeardAt = '';
    else if (isUnheard) newlyHeardAt = moment;
    for (const _ of changes) {
      const past = await ledger.change(++number);
      for (const { id, before, after } of (await ledger.effect(past?.origin ?? 0)).touches) {
        if (isNews && !befores.has(id)) befores.set(id, written.get(id) ?? null);
        written.set(id, past?.reverses ? before : after);
      }
    }
  }

  const theirs = new Roster(await ledger.members());
  // A member's id comes of their first name, so it is the same in both places.
  function nameOf(id: number): string {
    const known = theirs.chain(id).find((row) => roster.has(row.id));
    return (known ? roster.person(known.id) : theirs.person(id)).name;
  }

  function named(stored: StoredResult): MatchResult {
    const result = theirs.named(stored, nameOf);
    const names = namesIn(result).map(nameKey);
    return new Set(names).size === names.length ? result : theirs.named(stored);
  }
  return (await ledger.slotsAfter(shared)).flatMap(({ id, result }) => {
    const before = befores.get(id) ?? null;
    if (!result) return [];
    return { result: named(result), isNews: befores.has(id), before: before && named(before) };
  });
}

/** No evening has more like results than this, so no more are looked through. */
const MOST_COMPARED = 10;

/** Each of our results answers for one of theirs at most. */
function rowsToTake(
  offers: readonly Offer[],
  entries: readonly LedgerEntry[],
  mayRecur: (entry: LedgerEntry) => boolean,
): ImportedResult[] {
  const paired = new Set<LedgerEntry>();
  const rows = new Map<Offer, ImportedResult | null>();

  function pairOff(
    candidates: readonly LedgerEntry[],
    keyOf: (result: MatchResult) => string,
    soughtBy: (offer: Offer) => MatchResult | null,
    merged: (kept: MatchResult, offered: MatchResult) => MatchResult | null,
  ): void {
    const free = candidates.filter((entry) => !paired.has(entry));
    const groups = grouped(free, ({ result }) => keyOf(result));
    for (const offer of offers.toSorted((a, b) => Number(a.isNews) - Number(b.isNews))) {
      const sought = rows.has(offer) ? null : soughtBy(offer);
      const group = (sought && groups.get(keyOf(sought))) ?? [];
      const place = group
        .slice(0, MOST_COMPARED)
        .findIndex(({ result }) => sought && mayBeSame(result, sought));
      if (place < 0) continue;
      const twin = at(group.splice(place, 1), 0);
      const result = offer.isNews ? merged(twin.result, offer.result) : null;
      const differs = result && textOf(result) !== textOf(twin.result);
      paired.add(twin);
      rows.set(offer, differs ? { ...result, entry: twin.id } : null);
    }
  }

  const recent = entries.filter(mayRecur);
  // What only they have corrected; then what was noted in both places, alike or nearly so.
  pairOff(
    entries,
    textOf,
    ({ before }) => before,
    (_, offered) => offered,
  );
  pairOff(recent, textOf, ({ result }) => result, withDetails);
  pairOff(recent, identityOf, ({ result }) => result, withDetails);
  return offers.flatMap((offer) => {
    if (rows.has(offer)) return rows.get(offer) ?? [];
    const isUnchanged = offer.before && textOf(offer.before) === textOf(offer.result);
    return offer.isNews && !isUnchanged ? offer.result : [];
  });
}

/**
 * Takes in the results that they have added or corrected, as one import, and counts them. Nothing
 * of ours is deleted or renamed. Their requests become ours, so none of it is taken in twice.
 */
export async function joinApart(ours: Receiver, theirs: WholeClub, today: Day): Promise<number> {
  const { store } = ours;
  const requests = entriesNewTo(ours, theirs).map(({ request }) => request);
  const last = requests.pop();
  if (last === undefined) return 0;
  const shared = lastShared(ours, theirs);
  const roster = new Roster(await store.members());
  const slots = await store.slotsAfter(0);
  const theirSlots = await theirs.ledger.slotsAfter(0);
  // They may have noted again what we have added since, or what they have deleted.
  const mayRecur = ({ id }: LedgerEntry): boolean =>
    at(slots, id - 1).revision > shared || !theirSlots[id - 1]?.result;
  const offers = await offersOf(ours, theirs, roster, shared);
  const results = rowsToTake(offers, entriesOf(roster, slots), mayRecur);

  for (const request of requests) await store.keepReceipt(request, { change: null, count: 0 });
  const { revision } = store.head;
  const command = { type: 'import', results, revision, about: theirs.ledger.head.about } as const;
  return (await changeLedger(store, last, command, today)).count;
}
