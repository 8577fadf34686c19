import { secureRandom } from '../cards/random.ts';
import { LEVELS } from '../engine/bot.ts';
import { decisionRandom } from '../engine/seeds.ts';
import { chooseMove as chooseUnchecked } from '../games/bots.ts';
import { readRequest } from '../games/requests.ts';
import { checkOptions, checkSeed, orThrow } from './checks.ts';
import type { Level, Move, MoveRequest } from './types.ts';

/** Which bot answers. */
export interface BotOptions {
  /** `hard` unless told. */
  readonly level?: Level;
  /** A whole number. The same request and seed get the same move. */
  readonly seed?: number;
}

/**
 * A bot's move, from the request alone. It thinks on the calling thread.
 * @throws TypeError for an unknown level, or a request that no real deal could give.
 */
export function chooseMove(request: MoveRequest, options: BotOptions = {}): Move {
  checkOptions(options, ['level', 'seed']);
  const { level = 'hard', seed } = options;
  if (!LEVELS.includes(level)) throw new TypeError(`The level must be one of ${LEVELS.join(', ')}`);
  checkSeed(seed);
  const checked = orThrow(readRequest(request));
  const random = seed === undefined ? secureRandom(crypto) : decisionRandom(seed, checked);
  return chooseUnchecked(level, checked, random);
}
