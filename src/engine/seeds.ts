import { type Random, seededRandom } from '../cards/random.ts';
import type { Request } from './game.ts';

/** A seed's shuffles are the same on the command line and in the library. */
export function shufflingRandom(seed: number): Random {
  return seededRandom(seed, 'shuffles');
}

/**
 * A bot's luck for one decision. It depends on nothing that came before, so the same request gets
 * the same reply, and it differs between requests, so a bot's errors do not all lean one way.
 */
export function decisionRandom(seed: number, { ask, hand, plays }: Request): Random {
  return seededRandom(seed, ask, hand.join(''), plays.map(({ card }) => card).join(''));
}
