import * as z from 'zod/mini';
import { type Card, isCard, parseCard } from '../cards/card.ts';
import type { Choice } from './game.ts';
import { type Options, parseRules } from './options.ts';
import { accept, type RefusalCode, type Result, refuse } from './refusal.ts';
import type { Seat } from './seats.ts';
import type { Play } from './trick.ts';

/** Says what is wrong with a record or a request. It is caught where the reading began. */
class Malformed extends Error {}

export function reading<Value>(code: RefusalCode, read: () => Value): Result<Value> {
  try {
    return accept(read());
  } catch (error) {
    if (error instanceof Malformed) return refuse(code, error.message);
    throw error;
  }
}

export function insist(holds: boolean, otherwise: string): asserts holds {
  if (!holds) throw new Malformed(otherwise);
}

const LONGEST_QUOTE = 30;

/** Someone's text, cut short and quoted for a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

const TYPE_NAMES: Record<string, string> = {
  array: 'a list',
  object: 'an object',
  number: 'a whole number',
  int: 'a whole number',
  string: 'text',
};

function complaintAbout(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return 'is missing';
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    case 'too_small':
      return `must be at least ${issue.minimum}`;
    case 'too_big':
      return `must be at most ${issue.maximum}`;
    default:
      return 'is not valid';
  }
}

/** The input as the shape describes it. Fields that the shape does not name are left out. */
export function readShape<Value>(shape: z.ZodMiniType<Value>, input: unknown): Value {
  const parsed = shape.safeParse(input, { error: complaintAbout });
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const place = z.core.toDotPath(issue?.path ?? []);
  throw new Malformed(`${place === '' ? 'It' : `"${place}"`} ${issue?.message}`);
}

/** Text that `parse` must understand, such as a card in either case. */
export function textShape<Value>(
  parse: (text: string) => Value | null,
  wanted: string,
): z.ZodMiniType<Value> {
  const read = z.transform((text: string, { issues }) => {
    const value = parse(text);
    if (value !== null) return value;
    issues.push({ code: 'custom', input: text, message: `must be ${wanted}, not ${quoted(text)}` });
    return z.NEVER;
  });
  return z.pipe(z.string(), read);
}

export function wordShape<Word extends string>(words: readonly Word[]): z.ZodMiniType<Word> {
  const parse = (text: string): Word | null =>
    words.find((word) => word === text.trim().toLowerCase()) ?? null;
  return textShape(parse, `one of ${words.join(', ')}`);
}

export const CARD: z.ZodMiniType<Card> = textShape(parseCard, 'a card such as QS');

/** Longer than any honest list, and checked first, so that a huge one is refused at once. */
const LONGEST_LIST = 200;

export function listShape<Item>(item: z.ZodMiniType<Item>, length?: number): z.ZodMiniType<Item[]> {
  const counted = z.unknown().check(({ value, issues }) => {
    if (!Array.isArray(value)) return;
    if (length === undefined ? value.length <= LONGEST_LIST : value.length === length) return;
    const wanted = length ?? `at most ${LONGEST_LIST}`;
    const message = `must hold ${wanted} items, not ${value.length}`;
    issues.push({ code: 'custom', input: value, message });
  });
  return z.pipe(counted, z.array(item));
}

export const CARDS: z.ZodMiniType<Card[]> = listShape(CARD);

export function countShape(max: number): z.ZodMiniType<number> {
  return z.int().check(z.gte(0), z.lte(max));
}

export function seatShape(seats: number): z.ZodMiniType<Seat> {
  return countShape(seats - 1);
}

export function playsShape(seats: number): z.ZodMiniType<Play[]> {
  return listShape(z.object({ seat: seatShape(seats), card: CARD }));
}

export function insistDistinct(list: readonly Card[], where: string): void {
  const repeated = list.find((card, index) => list.indexOf(card) < index);
  insist(repeated === undefined, `${repeated} appears twice in ${where}`);
}

const CHOICE = z.object({ card: z.nullish(CARD), cards: z.nullish(CARDS) });

/** Reads a reply of the bot protocol, or a move handed to the library. */
export function readChoice(input: unknown): Result<Choice> {
  // A server reads this for every move, and nearly all are one card in its usual form.
  const plain = Object(input);
  if (isCard(plain.card) && plain.cards === undefined) return accept({ card: plain.card });
  return reading('bad-action', () => {
    const { card, cards } = readShape(CHOICE, input);
    if (card && !cards) return { card };
    if (cards && !card) return { cards };
    throw new Malformed('It must have either "card" or "cards"');
  });
}

/** The rules of a record or a request, which may name options of a later version. */
export function readRules<Rules>(options: Options<Rules>, input: unknown): Rules {
  const rules = parseRules(options, input, 'ignore');
  if (!rules.ok) throw new Malformed(rules.error.message);
  return rules.value;
}
