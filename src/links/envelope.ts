// What surrounds a link's content: length, kind, version and check. No later version may change it.
import { DigitReader, DigitWriter, numberOf, spell, UnknownName } from '../engine/digits.ts';
import { unescaped } from '../input/escapes.ts';

/** What new links are written in. Every earlier version keeps its reader. */
const VERSION = 2;
const LENGTH_WIDTH = 3;
const CHECK_WIDTH = 6;
/** A prime that six signs can hold. */
const CHECK_MODULUS = 50_000_000_021n;
/** Longer than any link that Stikk makes. */
const LONGEST_CODE = 10_000;

const KIND_SIGNS = { deal: 'D', 'same-cards': 'S' };

/** Also the name of the route that opens it. */
export type LinkKind = keyof typeof KIND_SIGNS;
export type LinkProblem = 'not-a-link' | 'cut-off' | 'altered' | 'newer';
export type Opened<Value> = { readonly value: Value } | { readonly problem: LinkProblem };

interface SoundLink {
  readonly kind: LinkKind;
  readonly version: number;
  readonly path: string;
  readonly content: string;
}

/** A prime modulus catches every changed sign, and every two neighbours that change places. */
function checkOf(body: string): string {
  return spell(numberOf(`1${body}`) % CHECK_MODULUS, CHECK_WIDTH);
}

/** The path and fragment of a link with whatever `write` puts in it. */
export function seal(kind: LinkKind, write: (digits: DigitWriter) => void): string {
  const digits = new DigitWriter();
  write(digits);
  const body = KIND_SIGNS[kind] + spell(BigInt(VERSION)) + digits.text;
  const length = spell(BigInt(LENGTH_WIDTH + body.length + CHECK_WIDTH), LENGTH_WIDTH);
  return `/${kind}#${length}${body}${checkOf(body)}`;
}

/** The code in a link as it arrives: escaped, broken over lines, or in the middle of a message. */
function codeIn(link: string): string {
  const text = unescaped(link.slice(0, 3 * LONGEST_CODE));
  const fragment = text.match(/(?:deal|same-cards)\/?(?:[?&][^#\s]*)?#(.*)|^#(.*)/s);
  const start = (fragment?.[1] ?? fragment?.[2] ?? text).trimStart();
  const promised = Number(numberOf(start.slice(0, LENGTH_WIDTH)));
  let code = '';
  for (const piece of start.match(/^[\dA-Za-z\s]*/)?.[0].split(/\s+/) ?? []) {
    code += piece;
    if (code.length >= promised) break;
  }
  return code.slice(0, LONGEST_CODE);
}

function kindOf(code: string): LinkKind | undefined {
  const kinds = Object.keys(KIND_SIGNS) as LinkKind[];
  return kinds.find((kind) => KIND_SIGNS[kind] === code[LENGTH_WIDTH]);
}

/** The path and fragment of a sound link, without what a messenger has added to it. */
export function checkLink(link: string): Opened<SoundLink> {
  const code = codeIn(link);
  const kind = kindOf(code);
  const promised = Number(numberOf(code.slice(0, LENGTH_WIDTH)));
  const body = code.slice(LENGTH_WIDTH, -CHECK_WIDTH);
  const checks = body !== '' && code.endsWith(checkOf(body));
  if (checks && promised === code.length) {
    const version = Number(numberOf(body.charAt(1)));
    if (!kind || version > VERSION) return { problem: 'newer' };
    return { value: { kind, version, path: `/${kind}#${code}`, content: body.slice(2) } };
  }
  const isOurs = /^#|(\/|\bat=)(deal|same-cards)\b/.test(unescaped(link.slice(0, LONGEST_CODE)));
  if (!isOurs && !(kind && promised <= LONGEST_CODE)) return { problem: 'not-a-link' };
  const isShort = code.length < LENGTH_WIDTH || code.length < promised;
  return { problem: isShort && !checks ? 'cut-off' : 'altered' };
}

/** What the reader of a link's version makes of it. A reader throws at what makes no sense. */
export function unseal<Value>(
  kind: LinkKind,
  link: string,
  readers: Record<number, (digits: DigitReader) => Value>,
): Opened<Value> {
  const checked = checkLink(link);
  if ('problem' in checked) return checked;
  const read = readers[checked.value.version];
  if (checked.value.kind !== kind || !read) return { problem: 'altered' };
  try {
    const digits = new DigitReader(checked.value.content);
    const value = read(digits);
    return digits.isSpent ? { value } : { problem: 'altered' };
  } catch (error) {
    return { problem: error instanceof UnknownName ? 'newer' : 'altered' };
  }
}
