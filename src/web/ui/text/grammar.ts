/** A player's name, or null for the reader, who is spoken to as "you". */
export type Who = string | null;

/** English: "You play" or "Anna plays". */
export function does(who: Who, verb: string): string {
  return who === null ? `You ${verb}` : `${who} ${verb}s`;
}

export function has(who: Who): string {
  return who === null ? 'You have' : `${who} has`;
}
