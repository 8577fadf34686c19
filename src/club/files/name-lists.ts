// Several names in one cell. A name that would be taken apart is written in quotation marks.
import { cleanName } from '../names.ts';
import { LIMITS } from '../result.ts';
import { hasMarkup } from './markup.ts';
import { looksLikeRemark } from './remarks.ts';
import { hasDate } from './written-dates.ts';

const JOINER = / ?[&/] ?|,? (?:og|and|\+) |(?<=\p{L}) ?\+ ?(?=\p{L})/iu;
const JOINER_OR_COMMA = new RegExp(`${JOINER.source}|, ?`, 'iu');
const QUOTED = /"((?:[^"]|"")+)"(?= ?[&/,+]| (?:og|and) |$)/iuy;
/** Longer than any list of names that a result can hold, with every character doubled. */
const LONGEST_LIST = LIMITS.players * (2 * LIMITS.nameLength + 5);

/** A comma parts names only in a list such as "Bo, Åse og Kjær", unless `atCommas` is set. */
export function splitNames(cell: string, atCommas = false): string[] {
  let rest = cleanName(cell);
  if (rest.length > LONGEST_LIST) return [rest];
  const joiner = atCommas || JOINER.test(rest) ? JOINER_OR_COMMA : JOINER;
  const names: string[] = [];
  while (rest) {
    QUOTED.lastIndex = 0;
    const quoted = QUOTED.exec(rest);
    if (quoted) rest = rest.slice(quoted[0].length);
    const next = joiner.exec(rest);
    names.push(quoted?.[1]?.replaceAll('""', '"') ?? rest.slice(0, next?.index));
    rest = next ? rest.slice(next.index + next[0].length) : '';
  }
  return names.map((name) => name.trim()).filter(Boolean);
}

/** What people write where there is nothing to write. */
export function isBlank(cell: string): boolean {
  return /^(?:[-–—?. ]*|n\/a|#n\/a|#i\/t|null)$/i.test(cell.trim());
}

function needsQuotes(name: string): boolean {
  const hasPlus = name.includes('+') && /[\p{L} ]/u.test(name);
  if (hasPlus || /[&/,"]|(?:^| )(?:og|and)(?: |$)|^#/i.test(name)) return true;
  return isBlank(name) || hasDate(name) || looksLikeRemark(name) || hasMarkup(name);
}

export function joinNames(names: readonly string[]): string {
  return names
    .map((name) => (needsQuotes(name) ? `"${name.replaceAll('"', '""')}"` : name))
    .join(' & ');
}
