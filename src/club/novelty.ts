import { at } from '../cards/at.ts';
import { nameKey } from '../input/names.ts';
import { type Alias, followAliases, playersOf, unifyNames } from './names.ts';
import { type MatchResult, namesIn } from './result.ts';
import { mayBeSame } from './same-match.ts';

/** A club, or a file. */
interface Holding {
  readonly results: readonly MatchResult[];
  readonly aliases: readonly Alias[];
}

export interface ImportReading {
  /** All of the file, in the club's own spellings. */
  readonly results: readonly MatchResult[];
  /** For the place of each that the club has, its place among the club's. */
  readonly twins: ReadonlyMap<number, number>;
  /** The others. */
  readonly fresh: readonly MatchResult[];
  /** A fresh result with two names that are one player in the club. It stops the import. */
  readonly clash: MatchResult | null;
}

/** One way to read the names: all the file's results, and all the club's. */
interface View {
  readonly incoming: readonly MatchResult[];
  readonly stored: readonly MatchResult[];
}

/** A match with bots never stands in for one of the club's own. */
export function identityOf({ date, game, winners, withBots }: MatchResult): string {
  return JSON.stringify([date, game, winners.toSorted(), withBots]);
}

/** Tells apart two matches that the same player won on one day, where the results say enough. */
function likenessOf(result: MatchResult): string {
  const { totals, note } = result;
  return identityOf(result) + JSON.stringify(totals ? totals.toSorted((a, b) => a - b) : [note]);
}

export function seatsTwice(result: MatchResult): boolean {
  return new Set(namesIn(result)).size < namesIn(result).length;
}

/** No evening has more like results than this, so no more are looked through. */
const MOST_COMPARED = 10;

/** Takes the first of the places that agrees with the result, or else the very first. */
function takeTwin(
  places: number[],
  result: MatchResult,
  stored: View['stored'],
): number | undefined {
  const rivals = places.length > 1 && result.players ? places.slice(0, MOST_COMPARED) : [];
  const agreeing = rivals.findIndex((place) => mayBeSame(at(stored, place), result));
  return agreeing > 0 ? places.splice(agreeing, 1)[0] : places.shift();
}

/** Pairs results off under each view in turn. Those left over are read as the first view does. */
function readBy(views: readonly [View, ...View[]]): ImportReading {
  const results = [...views[0].incoming];
  const twins = new Map<number, number>();
  const pairedStored = new Set<number>();
  const rounds = views.flatMap((view) =>
    [likenessOf, identityOf].map((keyOf) => ({ ...view, keyOf })),
  );
  for (const { incoming, stored, keyOf } of rounds) {
    if (twins.size === results.length || pairedStored.size === stored.length) break;
    const waiting = new Map<string, number[]>();
    for (const [place, identity] of stored.map(keyOf).entries()) {
      if (pairedStored.has(place)) continue;
      if (!waiting.has(identity)) waiting.set(identity, []);
      waiting.get(identity)?.push(place);
    }
    for (const [place, result] of incoming.entries()) {
      const places = twins.has(place) ? undefined : waiting.get(keyOf(result));
      const twin = places && takeTwin(places, result, stored);
      if (twin === undefined) continue;
      twins.set(place, twin);
      pairedStored.add(twin);
      results[place] = result;
    }
  }
  const fresh = results.filter((_, place) => !twins.has(place));
  return { results, twins, fresh, clash: fresh.find(seatsTwice) ?? null };
}

function sourcesOf(aliases: readonly Alias[]): Set<string> {
  return new Set(aliases.map(({ from }) => nameKey(from)));
}

/**
 * What an import adds: for each date, game and winners, only the count beyond what is stored. A
 * former name may be in use again, and a file does not say when it was written. So its names are
 * read by each result's date, unless the club's present names explain more of it.
 */
export function readImport(file: Holding, club: Holding): ImportReading {
  const stored = club.results;
  const known = playersOf(stored);
  const spelled = unifyNames(file.results, known);
  if (club.aliases.length + file.aliases.length === 0) {
    return readBy([{ incoming: spelled, stored }]);
  }

  const inUse = new Set(known.map(nameKey));
  const knownToFile = sourcesOf(file.aliases);
  const through = (aliases: readonly Alias[]): MatchResult[] =>
    unifyNames(followAliases(spelled, aliases), known);
  const unused = club.aliases.filter(({ from }) => !inUse.has(nameKey(from)));
  // A file that tells of a renaming was written after it.
  const later = club.aliases.filter(
    ({ from }) => !(inUse.has(nameKey(from)) && knownToFile.has(nameKey(from))),
  );

  const present = { incoming: through(unused), stored };
  const byDate = through(later).map((result, place) =>
    seatsTwice(result) ? (present.incoming[place] ?? result) : result,
  );
  const dated = { incoming: byDate, stored };
  const whateverTheDate = club.aliases.map(({ from, to }) => ({ from, to })).reverse();
  const inFileNames = unifyNames(followAliases(stored, file.aliases), playersOf(spelled));
  const others = [
    { incoming: through(whateverTheDate), stored },
    { incoming: spelled, stored: inFileNames },
  ];

  const asOld = readBy([dated, present, ...others]);
  const asRecent = readBy([present, dated, ...others]);
  const left = (view: View): number => readBy([view]).fresh.length;
  const gain = asOld.fresh.length - asRecent.fresh.length || left(dated) - left(present);
  return gain > 0 ? asRecent : asOld;
}
