import { at } from './at.ts';

export interface Random {
  /** A whole number from 0 up to but not including `limit`, each as likely as any other. */
  below(limit: number): number;
}

const WORD_VALUES = 2 ** 32;

/** Draws from 32-bit words, and throws away those that would favour the low numbers. */
export function randomFromWords(nextWord: () => number): Random {
  return {
    below(limit: number): number {
      const fairWords = WORD_VALUES - (WORD_VALUES % limit);
      let word = nextWord();
      while (word >= fairWords) word = nextWord();
      return word % limit;
    },
  };
}

/** The part of Web Crypto that real shuffles need; Node and browsers both have it. */
export interface CryptoSource {
  getRandomValues(words: Uint32Array<ArrayBuffer>): unknown;
}

export function secureRandom(source: CryptoSource): Random {
  const words = new Uint32Array(64);
  let used = words.length;
  return randomFromWords(() => {
    if (used === words.length) {
      source.getRandomValues(words);
      used = 0;
    }
    return words[used++] as number;
  });
}

function hashText(text: string, salt: number): number {
  let hash = salt;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x85ebca6b);
    hash ^= hash >>> 15;
  }
  return hash;
}

/**
 * The same numbers on every machine for the same seed (the sfc32 generator).
 * Further parts name independent streams: `seededRandom(seed, 'deal', 7)`.
 */
export function seededRandom(...parts: readonly (number | string)[]): Random {
  const seed = parts.join('/');
  let a = hashText(seed, 0x243f6a88);
  let b = hashText(seed, 0x13198a2e);
  let c = hashText(seed, 0x299f31d0);
  let counter = 1;

  function nextWord(): number {
    const word = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word >>> 0;
  }

  // The first words still resemble the seed.
  for (let round = 0; round < 16; round++) nextWord();
  return randomFromWords(nextWord);
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [result[last], result[other]] = [at(result, other), at(result, last)];
  }
  return result;
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return at(items, random.below(items.length));
}
