/** Each service that wraps a link in its own escapes it once more. */
const MOST_ESCAPES = 8;

export function unescaped(text: string, rounds: number = MOST_ESCAPES): string {
  const once = text.replace(/%([0-9a-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  return once === text || rounds === 1 ? once : unescaped(once, rounds - 1);
}
