// A link's content is a series of choices, each one digit of a single large number.
import { at } from '../cards/at.ts';
import { type Card, PACK, without } from '../cards/card.ts';

/** No signs, which messengers take for markup or for the end of a link. */
const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = BigInt(ALPHABET.length);

/** A count is written in digits of this base, each with a flag that tells whether more follow. */
const COUNT_BASE = 8;
const NAME_CODES = 1_000_003;

/** The link names a game, a rule or a value that this Stikk lacks. */
export class UnknownName extends Error {}

/** Follows from the name alone, so no list has to keep its order. */
function nameCode(name: string): number {
  return [...name].reduce((code, sign) => (code * 131 + sign.charCodeAt(0)) % NAME_CODES, 0);
}

/** Hands out the pack, each card to the pile that `choose` picks of those with room. */
function fillPiles(
  dealt: readonly number[],
  choose: (open: number[], card: Card) => number,
): Card[][] {
  const sizes = [...dealt, dealt.reduce((rest, size) => rest - size, PACK.length)];
  const piles = sizes.map((): Card[] => []);
  for (const card of PACK) {
    const open = [...sizes.keys()].filter((pile) => at(piles, pile).length < at(sizes, pile));
    at(piles, choose(open, card)).push(card);
  }
  return piles.slice(0, -1);
}

/** Highest digit first, padded to `width`. */
export function spell(number: bigint, width = 1): string {
  let text = '';
  for (let rest = number; rest > 0n; rest /= BASE) text = ALPHABET[Number(rest % BASE)] + text;
  return text.padStart(width, '0');
}

export function numberOf(text: string): bigint {
  return [...text].reduce((number, sign) => number * BASE + BigInt(ALPHABET.indexOf(sign)), 0n);
}

export class DigitWriter {
  #number = 0n;
  #weight = 1n;

  get text(): string {
    return spell(this.#number);
  }

  below(limit: number, digit: number): void {
    if (digit < 0 || digit >= limit) throw new RangeError(`${digit} is not below ${limit}`);
    this.#number += BigInt(digit) * this.#weight;
    this.#weight *= BigInt(limit);
  }

  /** Only for a list that can never change, such as the pack. Anything else goes by `name`. */
  oneOf<Item>(items: readonly Item[], item: Item): void {
    this.below(items.length, items.indexOf(item));
  }

  name(name: string): void {
    this.below(NAME_CODES, nameCode(name));
  }

  flag(isSet: boolean): void {
    this.below(2, Number(isSet));
  }

  /** Any whole number from 0. */
  count(count: number): void {
    this.below(COUNT_BASE, count % COUNT_BASE);
    this.flag(count >= COUNT_BASE);
    if (count >= COUNT_BASE) this.count(Math.floor(count / COUNT_BASE));
  }

  integer(integer: number): void {
    this.flag(integer < 0);
    this.count(Math.abs(integer));
  }

  /** Which cards each pile holds, but not their order. Any others were not dealt. */
  piles(piles: readonly (readonly Card[])[]): void {
    const sizes = piles.map((pile) => pile.length);
    fillPiles(sizes, (open, card) => {
      const found = piles.findIndex((pile) => pile.includes(card));
      const holder = found < 0 ? piles.length : found;
      this.oneOf(open, holder);
      return holder;
    });
  }

  /** Some of the cards in `pool`, in their order. */
  drawn(pool: readonly Card[], drawn: readonly Card[]): void {
    for (const [count, card] of drawn.entries())
      this.oneOf(without(pool, drawn.slice(0, count)), card);
  }
}

/** Reads what `DigitWriter` wrote, call for call. Throws at what makes no sense. */
export class DigitReader {
  #rest: bigint;

  constructor(text: string) {
    this.#rest = numberOf(text);
  }

  get isSpent(): boolean {
    return this.#rest === 0n;
  }

  below(limit: number): number {
    const digit = Number(this.#rest % BigInt(limit));
    this.#rest /= BigInt(limit);
    return digit;
  }

  oneOf<Item>(items: readonly Item[]): Item {
    return at(items, this.below(items.length));
  }

  name<Name extends string>(known: readonly Name[]): Name {
    const code = this.below(NAME_CODES);
    const name = known.find((each) => nameCode(each) === code);
    if (name === undefined) throw new UnknownName();
    return name;
  }

  flag(): boolean {
    return this.below(2) === 1;
  }

  count(most: number = Number.MAX_SAFE_INTEGER): number {
    let count = this.below(COUNT_BASE);
    for (let weight = COUNT_BASE; this.flag(); weight *= COUNT_BASE)
      count += weight * this.below(COUNT_BASE);
    if (count <= most) return count;
    throw new RangeError(`${count} is over ${most}`);
  }

  integer(): number {
    return this.flag() ? 0 - this.count() : this.count();
  }

  piles(sizes: readonly number[]): Card[][] {
    return fillPiles(sizes, (open) => this.oneOf(open));
  }

  drawn(pool: readonly Card[], count: number): Card[] {
    const drawn: Card[] = [];
    while (drawn.length < count) drawn.push(this.oneOf(without(pool, drawn)));
    return drawn;
  }
}
