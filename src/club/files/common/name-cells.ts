// The names in a cell, without the remarks and the markup that may stand around them.

import { cleanName } from '../../../input/names.ts';
import { LIMITS } from '../../result.ts';
import { hasDate } from './written-dates.ts';

const BRACKETED = /[([]([^()[\]]*)[)\]]/g;
const WON = / (?:vandt|vant|vinder|vinner|won|wins)[.!]?$/iu;
const POINTS = /,? (?:(?:med|with) )?([-−]?\d{1,6} ?(?:p|pts?|points?|poeng)\.?)$/iu;
const STARS = /(?<=\p{L}\.?) ?([*†]{1,3})$/u;
const NO_MATCH =
  /^(?:aflyst|avlyst|cancell?ed|udsat|utsatt|postponed|ikke spillet|ikke spilt|not played|ingen (?:kamp|spill?)|no (?:game|match))(?!\p{L})/iu;
const NO_WINNER =
  /^(?:ingen(?: vin[dn]er)?|nobody|no one|none|no winner|uafgjort|uavgjort|draw|tie|ukendt|ukjent|unknown|do\.|ditto)$/iu;
/** Small words that sentences have and names do not, unlike van, der and af. */
const SMALL_WORD =
  / (?:efter|etter|til|vores|vår|med|hos|på|fra|for|ikke|er|var|har|blev|ble|som|et|after|with|to|our|at|in|from|not|is|was|has) /u;
const PAGE_WORD =
  /(?:^| )(?:velkommen|welcome|vores|our|hjemmesiden?|\p{L}{0,20}klubben)(?!\p{L})/iu;
const LONGEST_NAME_IN_WORDS = 5;

export function withoutBrackets(text: string): string {
  return text.replace(BRACKETED, ' ').replace(/ +/g, ' ').trim();
}

export function bracketedIn(text: string): string[] {
  return [...text.matchAll(BRACKETED)].map(([, inside = '']) => inside.trim()).filter(Boolean);
}

/** "Bo vandt med 45 point" is Bo, with the remark "45 point". */
export function withoutRemark(written: string): { name: string; remark: string | undefined } {
  const found = POINTS.exec(written) ?? STARS.exec(written);
  return { name: written.slice(0, found?.index).replace(WON, ''), remark: found?.[1] };
}

export function saysCancelled(text: string): boolean {
  return NO_MATCH.test(text);
}

export function saysNobody(text: string): boolean {
  return NO_WINNER.test(text);
}

export function isSentence(text: string): boolean {
  const words = text.split(' ', LONGEST_NAME_IN_WORDS + 1);
  return words.length > LONGEST_NAME_IN_WORDS || SMALL_WORD.test(text) || PAGE_WORD.test(text);
}

/** True of a name that is read rightly only in quotation marks. */
function looksLikeRemark(name: string): boolean {
  if (/[()[\]]/.test(name) || withoutRemark(name).name !== name) return true;
  return saysCancelled(name) || saysNobody(name) || isSentence(name);
}

const TAG = /<\/?[a-z][^<>]*>/i;
/** The semicolon may have been taken for a separator. Case counts, as "SAC&LT" are two players. */
const ENTITY =
  /&(?:\w+;|#x?\d|(?:nbsp|amp|lt|gt|quot|apos|aelig|AElig|[Oo]slash|[Aa]ring|\w(?:uml|acute))\b)/;
/** Without the escape character, which cleaning removes, and perhaps cut at a semicolon. */
const COLOUR_CODE = /\[\d[\d;]*(?:m|$)/;
const MARKDOWN = /\*\*\p{L}/u;

/** What stands in quotation marks is meant as it is, and what stands in brackets is no name. */
export function hasMarkup(text: string): boolean {
  if (!/[<&[*]/.test(text)) return false;
  const bare = withoutBrackets(text.replace(/"[^"]*"/g, ''));
  return [TAG, ENTITY, COLOUR_CODE, MARKDOWN].some((pattern) => pattern.test(bare));
}

const JOINER = / ?[&/;] ?|,? (?:og|and|\+) |(?<=\p{L}) ?\+ ?(?=\p{L})/iu;
const JOINER_OR_COMMA = new RegExp(`${JOINER.source}|, ?`, 'iu');
const QUOTED = /"((?:[^"]|"")+)"(?= ?[&/,;+]| (?:og|and) |$)/iuy;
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

/** True of a cell that stands for the one above. "Do" without its full stop may be a name. */
export function isDitto(cell: string): boolean {
  return /^(?:do\.|ditto|samme(?: dag| dato)?|same(?: day| date)?|[-–—]? ?(?:["”“»«〃]|''|,,) ?[-–—]?|-(?:ii|\|\||\/\/)-)$/iu.test(
    cell.trim(),
  );
}

function needsQuotes(name: string): boolean {
  const hasPlus = name.includes('+') && /[\p{L} ]/u.test(name);
  if (hasPlus || /[&/,;"]|(?:^| )(?:og|and)(?: |$)|^#/i.test(name)) return true;
  return (
    isBlank(name) || isDitto(name) || hasDate(name) || looksLikeRemark(name) || hasMarkup(name)
  );
}

export function joinNames(names: readonly string[]): string {
  return names
    .map((name) => (needsQuotes(name) ? `"${name.replaceAll('"', '""')}"` : name))
    .join(' & ');
}
