import { type Random, seededRandom } from '../cards/random.ts';
import type { Choice, GameTypes, Request } from './game.ts';

/** The levels that people are offered, weakest first. */
export const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** `random` plays any legal card: a baseline for measuring, not an opponent. */
export const BOT_LEVELS = ['random', ...LEVELS] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** The levels that need no weights. */
export type PlainLevel = Exclude<BotLevel, 'expert'>;

/**
 * Searching levels count playouts, so that results repeat.
 * `outOfTime` only cuts a search short on a slow phone or a loaded server.
 */
export interface Patience {
  readonly outOfTime?: () => boolean;
}

export interface Bots<T extends GameTypes = GameTypes> {
  choose(level: PlainLevel, request: Request<T>, random: Random, patience?: Patience): Choice;
  /** Plays whole deals of random legal cards on the fast position, and sums all their points. */
  playOutAtRandom?(playouts: number, random: Random): number;
  /** What a learner is dealt, in a game that has a lesson. */
  readonly lessonDeal?: T['setup'];
}

/** The same on every device, so that the same cards and the same play meet the same replies. */
export const SOLO_SEED = 0;

/**
 * A bot's luck for one decision. It depends on nothing that came before, so the same request gets
 * the same reply, and it differs between requests, so a bot's errors do not all lean one way.
 */
export function decisionRandom(seed: number, { ask, hand, plays }: Request): Random {
  return seededRandom(seed, ask, hand.join(''), plays.map(({ card }) => card).join(''));
}
