import { describe, expect, it } from 'vitest';
import { numberOf, spell } from '../engine/digits.ts';
import { checkLink, seal, unseal } from './envelope.ts';

const DIGITS = Array.from({ length: 40 }, (_, place) => (place * 37) % 101);
const path = seal('deal', (digits) => {
  for (const digit of DIGITS) digits.below(101, digit);
});
const url = `https://stikk.example${path}`;
const code = path.split('#')[1];

function read(link, kind = 'deal') {
  return unseal(kind, link, { 2: (digits) => DIGITS.map(() => digits.below(101)) });
}

/** Sealed as docs/stored-formats.md describes it. */
function sealedByHand(body) {
  const check = spell(numberOf(`1${body}`) % 50_000_000_021n, 6);
  return `/deal#${spell(BigInt(body.length + 9), 3)}${body}${check}`;
}

describe('a link', () => {
  it.each([
    ['whole', url],
    ['as a fragment', `#${code}`],
    ['as its code alone', ` ${code}\n`],
    ['in a message', `Se her: ${url} og spil den selv`],
    ['before a full stop', `(${url}).`],
    ['broken over lines', `${url.slice(0, 50)}\r\n  ${url.slice(50)}`],
    ['with a tracker', url.replace('#', '?fbclid=abc#')],
    [
      'escaped twice',
      `https://mail.example/?to=${encodeURIComponent(encodeURIComponent(url))}&a=1`,
    ],
  ])('opens %s', (_, link) => {
    expect(read(link)).toEqual({ value: DIGITS });
    expect(checkLink(link).value.path).toBe(path);
  });

  it('is known to be cut off, wherever that happens', () => {
    for (let length = 0; length < code.length; length++) {
      expect(read(`/deal#${code.slice(0, length)}`)).toEqual({ problem: 'cut-off' });
    }
  });

  it('is known to be altered by any one sign, and by any two that change places', () => {
    for (let place = 0; place < code.length; place++) {
      const [before, sign, after] = [code.slice(0, place), code[place], code.slice(place + 1)];
      const others = Array.from({ length: 62 }, (_, digit) => spell(BigInt(digit)));
      const changed = others.map((other) => before + other + after);
      const swapped = before + after.slice(0, 1) + sign + after.slice(1);
      for (const damaged of [...changed, swapped].filter((other) => other !== code)) {
        expect(read(`/deal#${damaged}`)).toEqual({ problem: 'altered' });
      }
    }
  });

  it('is refused as newer if its version or its kind is unknown', () => {
    const content = code.slice(5, -6);
    expect(read(sealedByHand(`D2${content}`))).toEqual({ value: DIGITS });
    expect(read(sealedByHand(`D3${content}`))).toEqual({ problem: 'newer' });
    expect(read(sealedByHand(`X1${content}`))).toEqual({ problem: 'newer' });
  });

  it('of one kind does not open as the other', () => {
    expect(read(url, 'same-cards')).toEqual({ problem: 'altered' });
  });

  it.each([
    '',
    'hej',
    'https://stikk.example/club/abc#key',
    'z'.repeat(1_000_000),
    `%${'25'.repeat(20_000)}`,
  ])('is told from other text, %#', (text) => {
    expect(read(text)).toEqual({ problem: 'not-a-link' });
  });
});
