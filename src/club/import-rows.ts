// What each row of a file is to a club, for a person to look over before it is imported.

import { addDays, yearOf } from './day.ts';
import type { Alias } from './names.ts';
import { identityOf, readImport, seatsTwice } from './novelty.ts';
import type { Correction, ImportedResult, LedgerEntry } from './protocol.ts';
import { type MatchResult, withNames } from './result.ts';
import { mayBeSame, withDetails } from './same-match.ts';

/** These are left out unless they are asked for. One that `differs` is like its twin, but not quite. */
export const LEFT_OUT = ['corrected', 'deleted', 'differs'] as const;

type RowKind = 'new' | 'known' | 'richer' | 'unsure' | (typeof LEFT_OUT)[number];

export interface ImportRow {
  /** The same for as long as the file says the same there. */
  readonly key: string;
  readonly kind: RowKind;
  /** In the club's spellings. */
  readonly result: MatchResult;
  /** What the club has, or may have, of this match. */
  readonly twin?: LedgerEntry;
}

/** Add the row; or take it for its twin, with the club's winners or with the file's. */
export type RowAnswer = 'add' | 'club-winners' | 'file-winners';

interface Holdings {
  readonly entries: readonly LedgerEntry[];
  readonly aliases: readonly Alias[];
  readonly corrections: readonly Correction[];
}

export interface ImportRows {
  readonly rows: readonly ImportRow[];
  /** A result to be added that has two names for one player. */
  readonly clash: MatchResult | null;
}

export function grouped<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return groups;
}

function identityInYear(result: MatchResult): string {
  return identityOf({ ...result, date: String(yearOf(result.date)) });
}

/** A day with more unpaired results than this is no evening of cards, and gets no questions. */
const MOST_IN_A_DAY = 50;

export function importRows(
  file: { readonly results: readonly MatchResult[]; readonly aliases: readonly Alias[] },
  { entries, aliases, corrections }: Holdings,
): ImportRows {
  const reading = readImport(file, { results: entries.map(({ result }) => result), aliases });
  const taken = new Set([...reading.twins.values()].map((place) => entries[place]?.id));
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const originals = new Map(corrections.map(({ entry, original }) => [entry, original]));
  const free = entries.filter(({ id }) => !taken.has(id));
  const byOriginal = grouped(corrections, ({ original }) => identityOf(original));
  const byDay = grouped(
    free.filter(({ result }) => !result.yearOnly),
    ({ result }) => result.date,
  );
  const yearAlone = grouped(
    free.filter(({ result }) => result.yearOnly),
    ({ result }) => identityInYear(result),
  );
  const dated = grouped(
    free.filter(({ result }) => !result.yearOnly),
    ({ result }) => identityInYear(result),
  );

  /** Details that the result once had were taken out on purpose. */
  function paired(result: MatchResult, twin: LedgerEntry): Omit<ImportRow, 'key' | 'result'> {
    const original = originals.get(twin.id);
    const disagrees =
      identityOf(twin.result) === identityOf(result) &&
      result.players &&
      !mayBeSame(twin.result, result);
    if (disagrees)
      return { kind: original && mayBeSame(original, result) ? 'corrected' : 'differs', twin };
    const hadThem = original && mayBeSame(original, result) && !withDetails(original, result);
    const isRicher = !hadThem && !seatsTwice(result) && withDetails(twin.result, result) !== null;
    return { kind: isRicher ? 'richer' : 'known', twin };
  }

  function nearby({ date, yearOnly }: MatchResult): LedgerEntry[] {
    if (yearOnly || byDay.size === 0) return [];
    const days = [date, addDays(date, -1), addDays(date, 1)];
    return days.flatMap((day) => (byDay.get(day) ?? []).slice(0, MOST_IN_A_DAY));
  }

  function unpaired(result: MatchResult): Omit<ImportRow, 'key' | 'result'> {
    const isFree = ({ id }: LedgerEntry): boolean => !taken.has(id);
    const correction = byOriginal.get(identityOf(result))?.find(({ entry }) => !taken.has(entry));
    if (correction) {
      taken.add(correction.entry);
      const twin = byId.get(correction.entry);
      return twin ? { kind: 'corrected', twin } : { kind: 'deleted' };
    }
    const inYear = (result.yearOnly ? dated : yearAlone).get(identityInYear(result))?.find(isFree);
    if (inYear) {
      taken.add(inYear.id);
      return result.yearOnly ? { kind: 'differs', twin: inYear } : paired(result, inYear);
    }
    const twin = nearby(result).find((entry) => isFree(entry) && mayBeSame(entry.result, result));
    if (!twin) return { kind: 'new' };
    taken.add(twin.id);
    return { kind: 'unsure', twin };
  }

  const rows = reading.results.map((result, place): ImportRow => {
    const twin = entries[reading.twins.get(place) ?? -1];
    const key = `${place} ${result.date} ${result.game} ${result.winners.join()}`;
    return { key, result, ...(twin ? paired(result, twin) : unpaired(result)) };
  });
  return { rows, clash: reading.clash };
}

function newsOf(
  { kind, result, twin }: ImportRow,
  answer: RowAnswer | undefined,
): ImportedResult[] {
  if (kind === 'new' || (answer === 'add' && kind !== 'known' && kind !== 'richer'))
    return [result];
  if (!twin || !(kind === 'richer' || (kind === 'unsure' && answer))) return [];
  const richer = withDetails(twin.result, result);
  if (kind === 'unsure' && answer === 'file-winners') {
    return [{ ...(richer ?? twin.result), winners: result.winners, entry: twin.id }];
  }
  return richer ? [{ ...richer, entry: twin.id }] : [];
}

/** What to send to the club. A row that was corrected or deleted there goes only if asked for. */
export function newsIn(
  rows: readonly ImportRow[],
  answers: Readonly<Record<string, RowAnswer | undefined>>,
): ImportedResult[] {
  return rows.flatMap((row) => newsOf(row, answers[row.key]));
}

/** The rows once the names in `meant` are explained. Former names have been followed already. */
export function withNamesMeant(
  rows: readonly ImportRow[],
  meant: ReadonlyMap<string, string>,
  holdings: Holdings,
): ImportRows {
  const results = rows.map(({ kind, result, twin }) =>
    kind === 'known' && twin ? twin.result : withNames(result, (name) => meant.get(name) ?? name),
  );
  return importRows({ results, aliases: [] }, { ...holdings, aliases: [] });
}
