/** Writes a true minus sign, which is easier to see than a hyphen. */
export function signed(points: number): string {
  return points < 0 ? `−${-points}` : String(points);
}

/** A player's name, or null for the reader, who is spoken to as "you". */
export type Who = string | null;
