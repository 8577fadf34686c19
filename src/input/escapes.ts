/** Each service that wraps a link in its own escapes it once more. */
const MOST_ESCAPES = 8;

/** A letter such as "ø" is escaped as several bytes. */
function lettersOf(escapes: string): string {
  const bytes = escapes.split('%').slice(1);
  return new TextDecoder().decode(Uint8Array.from(bytes, (hex) => Number.parseInt(hex, 16)));
}

export function unescaped(text: string, rounds: number = MOST_ESCAPES): string {
  const once = text.replace(/(?:%[0-9a-f]{2})+/gi, lettersOf);
  return once === text || rounds === 1 ? once : unescaped(once, rounds - 1);
}
