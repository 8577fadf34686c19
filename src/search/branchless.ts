// Which card falls is a coin toss to the processor, and a wrongly guessed branch costs as much
// as playing a card. These work on small whole numbers, without branching.

export function oneIfEqual(a: number, b: number): number {
  return ((a ^ b) - 1) >>> 31;
}

export function oneIfAtLeast(value: number, limit: number): number {
  return (limit - 1 - value) >>> 31;
}

export function larger(a: number, b: number): number {
  const gap = a - b;
  return a - (gap & (gap >> 31));
}

/** `value` when `flag` is 1, and 0 when it is 0. */
export function onlyIf(flag: number, value: number): number {
  return value & -flag;
}
