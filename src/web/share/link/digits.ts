// A link's content is a series of choices, each one digit of a single large number.
import { at } from '../../../cards/at.ts';

/** No signs, which messengers take for markup or for the end of a link. */
const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = BigInt(ALPHABET.length);

export const YES_OR_NO: readonly boolean[] = [false, true];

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

  oneOf<Item>(items: readonly Item[], item: Item): void {
    this.below(items.length, items.indexOf(item));
  }
}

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
}
