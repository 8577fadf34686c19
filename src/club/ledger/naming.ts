// From the names in a command to the members that they mean.

import { nameKey } from '../../input/names.ts';
import type { Day } from '../day.ts';
import type { Naming } from '../members.ts';
import type { Alias } from '../names.ts';
import { type MatchResult, namesIn } from '../result.ts';
import { idsIn, type MemberShift, type StoredResult } from './ledger.ts';
import type { Roster } from './roster.ts';

/** Turns names into ids, and asks only once about each name, however it is spelt. */
export function pointer(idFor: (name: string) => number): (result: MatchResult) => StoredResult {
  const bySpelling = new Map<string, number>();
  const byKey = new Map<string, number>();

  function idOf(name: string): number {
    let id = bySpelling.get(name);
    if (id === undefined) {
      id = byKey.get(nameKey(name)) ?? idFor(name);
      byKey.set(nameKey(name), id);
      bySpelling.set(name, id);
    }
    return id;
  }
  return (result) => {
    const pointed = { ...result, winners: result.winners.map(idOf) };
    const players = result.players?.map(idOf);
    return (players ? { ...pointed, players } : pointed) as StoredResult;
  };
}

/** An edited result keeps pointing at the rows that it did, so that a merge can be undone. */
export function idInEdit(roster: Roster, before: StoredResult | null, id: number): number {
  const own = before ? idsIn(before) : [];
  return own.find((each) => roster.person(each).id === roster.person(id).id) ?? id;
}

/** An edit may also mend the spelling of one who is in no other result. */
export function idForName(roster: Roster, before: StoredResult | null, name: string): number {
  const bearer = roster.bearer(name);
  const isOnlyHere =
    bearer && before && idsIn(before).includes(bearer.id) && roster.resultsOf(bearer.id) === 1;
  if (isOnlyHere && bearer.name !== name && bearer.former.length === 0) return roster.enrol(name);
  return idInEdit(roster, before, roster.idFor(name));
}

interface Named {
  readonly result: MatchResult;
  readonly members?: readonly Naming[] | undefined;
}

/**
 * Where the sender does not say whom it means, a former name that nobody has now is its member's
 * in a match up to the day of the renaming. On that day an edit can give it to a new member.
 */
export function pointResult(
  roster: Roster,
  { result, members = [] }: Named,
  before: StoredResult | null,
): StoredResult {
  const aliases = roster.aliases();
  const said = new Map(members.map(({ name, id }) => [nameKey(name), id]));

  function saidOf(name: string): number | undefined {
    const id = said.get(nameKey(name));
    return typeof id === 'number' && roster.has(id) ? roster.person(id).id : undefined;
  }

  function formerBearerOf(name: string): number | undefined {
    if (said.get(nameKey(name)) === null || roster.bearer(name)) return undefined;
    const alias = aliases.find(
      ({ from, since }) =>
        nameKey(from) === nameKey(name) && (before ? result.date < since : result.date <= since),
    );
    return alias && roster.idFor(alias.to);
  }

  function seatsEachOnce(meant: (name: string) => number | undefined): boolean {
    // By name, as a member without results is nobody's bearer, and yet is found by it.
    const people = namesIn(result).map((name) => {
      const id = meant(name);
      return nameKey(id === undefined ? name : roster.person(id).name);
    });
    return new Set(people).size === people.length;
  }

  // Where a reading would seat one person twice, the next is taken, and last the names alone.
  const withFormers = (name: string): number | undefined => saidOf(name) ?? formerBearerOf(name);
  const meant = [withFormers, saidOf].find(seatsEachOnce);
  const point = pointer((name) => {
    const id = meant?.(name);
    return id === undefined ? idForName(roster, before, name) : idInEdit(roster, before, id);
  });
  return point(result);
}

/** Takes the aliases that the club lacks, each led to the end of its chain. A circle has none. */
export function formersFromFile(
  roster: Roster,
  incoming: readonly Alias[],
  players: readonly string[],
  today: Day,
): MemberShift['formers'] {
  const own = roster.aliases();
  const ownNames = new Set(own.map(({ from }) => nameKey(from)));
  const all = new Map([...incoming, ...own].map(({ from, to }) => [nameKey(from), to]));
  const spellings = new Map(players.map((name) => [nameKey(name), name]));

  function endOf(name: string, passed: Set<string>): string | null {
    const key = nameKey(name);
    if (passed.has(key)) return null;
    const next = all.get(key);
    return spellings.get(key) ?? (next ? endOf(next, passed.add(key)) : name);
  }

  return incoming.flatMap(({ from, to: next, since = today }) => {
    const key = nameKey(from);
    const to = ownNames.has(key) ? null : endOf(next, new Set([key]));
    // The club may still know the player by the old name, and by no other.
    if (to === null || (spellings.has(key) && !spellings.has(nameKey(to)))) return [];
    return [{ id: roster.idFor(to), name: from, until: since < today ? since : today }];
  });
}
