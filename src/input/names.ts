// Names as people type them.

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const SPACES = /[\s\p{Cc}]+/gu;
const NORDIC_ORDER = new Intl.Collator('nb');

/** Most names, which have nothing to clean. */
const ONE_PLAIN_WORD = /^[A-Za-zÆØÅæøå]*$/;

export function cleanName(name: string): string {
  if (ONE_PLAIN_WORD.test(name)) return name;
  return name.replace(INVISIBLE, '').replace(SPACES, ' ').trim().normalize('NFC');
}

/** Equal for names that differ only in case, padding or Unicode form. */
export function nameKey(name: string): string {
  return cleanName(name.normalize('NFKC')).toLowerCase();
}

/** Æ, Ø and Å come last. */
export function compareNames(a: string, b: string): number {
  return NORDIC_ORDER.compare(a, b);
}
