import * as pack from '../cards/card.ts';
import { type Card, isCard, type Rank, type Suit } from '../cards/card.ts';
import { secureRandom } from '../cards/random.ts';
import { decisionRandom, LEVELS } from '../engine/bot.ts';
import { chooseMove as chooseUnchecked } from '../games/bots/bundled.ts';
import { readRequest, verdictOn } from '../games/formats.ts';
import { checkOptions, checkSeed, orThrow } from './checks.ts';
import type { Level, Move, MoveRequest, ReplayResult } from './types.ts';

function checked(card: Card): Card {
  if (!isCard(card)) throw new TypeError('A card is a rank and a suit, such as "QS" or "TD"');
  return card;
}

/** Reads a card code in either case, with the ten as `T` or `10`. Null for anything else. */
export function parseCard(text: string): Card | null {
  return typeof text === 'string' ? pack.parseCard(text) : null;
}

/** `'Q'` for `'QS'`. */
export function rankOf(card: Card): Rank {
  return pack.rankOf(checked(card));
}

/** `'S'` for `'QS'`. */
export function suitOf(card: Card): Suit {
  return pack.suitOf(checked(card));
}

/** Checks and scores a deal record, given as parsed JSON. A bad one is refused, never thrown. */
export function replay(record: unknown): ReplayResult {
  return verdictOn(record) as ReplayResult;
}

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
