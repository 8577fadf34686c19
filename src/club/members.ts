// A club's members. A result points at them, and a name is only a label.

import { nameKey } from '../input/names.ts';
import type { Day } from './day.ts';
import { recentPlayers } from './names.ts';
import type { MatchResult } from './result.ts';

export interface FormerName {
  readonly name: string;
  /** The day that it was given up. */
  readonly until: Day;
}

/** A member as people and devices know them. */
export interface Member {
  readonly id: number;
  readonly name: string;
  readonly former: readonly FormerName[];
}

/** Says whom a name in a command means: that member, whatever they are called now, or a new one. */
export interface Naming {
  readonly name: string;
  readonly id: number | null;
}

export function memberNamed<Each extends { readonly name: string }>(
  members: readonly Each[],
  name: string,
): Each | undefined {
  const key = nameKey(name);
  return members.find((member) => nameKey(member.name) === key);
}

interface Membership {
  readonly members: readonly Member[];
  /** Oldest first. */
  readonly entries: readonly { readonly result: MatchResult }[];
}

/** The club's own players, latest to play first. */
export function recentMembers({ members, entries }: Membership): Member[] {
  const byName = new Map(members.map((member) => [member.name, member]));
  return recentPlayers(entries.map(({ result }) => result)).flatMap(
    (name) => byName.get(name) ?? [],
  );
}

const SPELT_OUT: Record<string, string> = { æ: 'ae', ä: 'ae', ø: 'oe', ö: 'oe', å: 'aa' };
const MOST_OFFERED = 5;

/** The words of a name, as they would be typed without Nordic letters, accents or stops. */
export function wordsOf(name: string): string[] {
  const spelt = nameKey(name).replace(/[æäøöå]/g, (letter) => SPELT_OUT[letter] ?? letter);
  return (
    spelt
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** True if one slip of the fingers makes one of the other: a letter changed, added or moved. */
export function isOneSlipApart(one: string, other: string): boolean {
  const [short, long] = one.length <= other.length ? [one, other] : [other, one];
  let same = 0;
  while (same < short.length && short[same] === long[same]) same++;
  const [a, b] = [short.slice(same), long.slice(same)];
  const isSwapped = a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2);
  return a === b.slice(1) || a.slice(1) === b.slice(1) || isSwapped;
}

function isNear(typed: readonly string[], known: readonly string[]): boolean {
  const [one, other] = [typed.join(''), known.join('')];
  if (one === '' || other === '') return false;
  if (one === other || (Math.min(one.length, other.length) > 2 && isOneSlipApart(one, other)))
    return true;
  const initials = (words: readonly string[]): string => words.map((word) => word[0]).join('');
  if (
    (typed.length > 1 && initials(typed) === other) ||
    (known.length > 1 && initials(known) === one)
  )
    return true;
  // "Anne" and "Anne J." may both be Anne Jensen.
  const [few, many] = one.length <= other.length ? [typed, known] : [known, typed];
  return few.every((word, index) => many[index]?.startsWith(word));
}

/** Whom a name that no member has may be meant for, those who once had it first. */
export function nearMatches(name: string, members: readonly Member[]): Member[] {
  const typed = wordsOf(name);
  const bearers = members.filter(({ former }) => memberNamed(former, name));
  const near = members.filter((member) =>
    [member, ...member.former].some((each) => isNear(typed, wordsOf(each.name))),
  );
  return [...new Set([...bearers, ...near])].slice(0, MOST_OFFERED);
}
