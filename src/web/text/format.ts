/** Writes a true minus sign, which is easier to see than a hyphen. */
export function signed(points: number): string {
  return points < 0 ? `−${-points}` : String(points);
}

/** A player's name, or null for the reader, who is spoken to as "you". */
export type Who = string | null;

/** "Anna 16, Bo −3", with no line broken between a name and its total. */
export function standingLine(names: readonly string[], totals: readonly number[]): string {
  return names.map((name, seat) => `${name}\u00a0${signed(totals[seat] ?? 0)}`).join(', ');
}

/** "1 card" or "2 cards". The default plural is the English one. */
export function count(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}
