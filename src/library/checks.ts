import type { Result } from '../engine/refusal.ts';

/** Wrong arguments are the caller's bug, so they throw, where a wrong move is only refused. */
export function orThrow<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new TypeError(result.error.message);
  return result.value;
}

export function checkOptions(options: unknown, names: readonly string[]): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new TypeError(`The options must be an object with any of: ${names.join(', ')}`);
  }
  const stranger = Object.keys(options).find((name) => !names.includes(name));
  if (stranger !== undefined) {
    throw new TypeError(`There is no option "${stranger}"; choose from ${names.join(', ')}`);
  }
}

export function checkSeed(seed: unknown): void {
  if (seed !== undefined && !Number.isSafeInteger(seed)) {
    throw new TypeError('The seed must be a whole number');
  }
}

export function checkSeat(seat: number, seats: number): void {
  if (!Number.isInteger(seat) || seat < 0 || seat >= seats) {
    throw new TypeError(`The seat must be a whole number from 0 to ${seats - 1}`);
  }
}
