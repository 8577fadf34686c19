import { LIMITS } from '../../club/result.ts';
import type { Seat } from '../../engine/seats.ts';
import { nameKey } from '../../input/names.ts';
import { type SeatWish, TableError } from '../protocol.ts';
import type { Chair } from './log.ts';

export const FREE_CHAIR: Chair = { name: null, bot: null, tokenHash: null };

export function chairFor(wish: SeatWish): Chair {
  return wish === 'human' ? FREE_CHAIR : { ...FREE_CHAIR, bot: wish };
}

export function isFree({ bot, tokenHash }: Chair): boolean {
  return bot === null && tokenHash === null;
}

export function isPerson({ tokenHash }: Chair): boolean {
  return tokenHash !== null;
}

export function findSeat(chairs: readonly Chair[], isIt: (chair: Chair) => boolean): Seat | null {
  const seat = chairs.findIndex(isIt);
  return seat < 0 ? null : seat;
}

export function seatNamed(chairs: readonly Chair[], name: string): Seat {
  const isNamed = (chair: Chair): boolean => nameKey(chair.name ?? '') === nameKey(name);
  const seat = findSeat(chairs, (chair) => isPerson(chair) && isNamed(chair));
  if (seat === null) throw new TableError('conflict', 'Nobody of that name sits at the table');
  return seat;
}

export function hostSeat(chairs: readonly Chair[]): Seat | null {
  return findSeat(chairs, ({ hosts }) => hosts === true);
}

export function withHostAt(chairs: readonly Chair[], host: Seat | null): Chair[] {
  return chairs.map(({ hosts: _, ...chair }, seat) =>
    seat === host ? { ...chair, hosts: true } : chair,
  );
}

/** The names in every chair but one. */
export function namesBeside(chairs: readonly Chair[], seat: Seat | null): string[] {
  return chairs.flatMap(({ name }, other) => (other === seat ? [] : (name ?? [])));
}

/** A second Anna is "Anna 2", as a club's result cannot name anyone twice. */
export function distinctName(name: string, taken: readonly string[]): string {
  const keys = taken.map(nameKey);
  let distinct = name;
  for (let count = 2; keys.includes(nameKey(distinct)); count++) {
    const letters = [...name];
    while (`${letters.join('')} ${count}`.length > LIMITS.nameLength) letters.pop();
    distinct = `${letters.join('').trim()} ${count}`;
  }
  return distinct;
}
