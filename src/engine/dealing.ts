import { type Card, PACK, sortCards } from '../cards/card.ts';
import { type Random, seededRandom, shuffled } from '../cards/random.ts';
import { allSeats } from './seats.ts';

export interface DealtPack {
  readonly hands: Card[][];
  /** What was not dealt, top first. */
  readonly rest: Card[];
}

export function dealPack(seats: number, handSize: number, random: Random): DealtPack {
  const pack = shuffled(PACK, random);
  const hands = allSeats(seats).map(() => sortCards(pack.splice(0, handSize)));
  return { hands, rest: pack };
}

/** A seed's shuffles are the same on the command line and in the library. */
export function shufflingRandom(seed: number): Random {
  return seededRandom(seed, 'shuffles');
}
