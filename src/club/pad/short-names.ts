import { nameKey } from '../../input/names.ts';

/** The narrowest column shows a name of this length whole, and this much of a longer one. */
const WHOLE = 6;
const CLIPPED = 4;

function clashes(names: readonly string[]): boolean[] {
  const starts = names.map((name) => nameKey(name).slice(0, CLIPPED));
  return starts.map((start, seat) => {
    const isShared = starts.indexOf(start) !== starts.lastIndexOf(start);
    return isShared && (names[seat] ?? '').length > WHOLE;
  });
}

/** "Anne-Marie Jensen" becomes "AM Jensen". */
function withInitials(name: string): string {
  const words = name.split(/[ -]+/).filter(Boolean);
  const initials = words.slice(0, -1).map(([letter]) => letter);
  return initials.length === 0 ? name : `${initials.join('')} ${words.at(-1)}`;
}

/** The names for narrow columns, which differ from each other even when their ends are cut off. */
export function shortNames(names: readonly string[]): string[] {
  const alike = clashes(names);
  const short = names.map((name, seat) => (alike[seat] ? withInitials(name) : name));
  const stillAlike = clashes(short);
  return short.map((name, seat) => (stillAlike[seat] ? `${seat + 1}. ${names[seat]}` : name));
}
