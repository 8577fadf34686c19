// What people write beside a winner's name, or instead of it.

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
export function looksLikeRemark(name: string): boolean {
  if (/[()[\]]/.test(name) || withoutRemark(name).name !== name) return true;
  return saysCancelled(name) || saysNobody(name) || isSentence(name);
}
