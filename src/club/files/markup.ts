// What a web page or a terminal leaves around a name that is copied from it.
import { withoutBrackets } from './remarks.ts';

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
