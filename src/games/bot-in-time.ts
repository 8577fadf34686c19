import type { BotLevel } from '../engine/bot.ts';
import { fetchBot } from './fetched-bots.ts';
import type { GameId } from './list.ts';

/** `hard` plays if the weights have not come when `waited` resolves. Later moves still get them. */
export function botInTime(
  game: GameId,
  level: BotLevel,
  waited: Promise<unknown>,
): ReturnType<typeof fetchBot> {
  return Promise.race([fetchBot(game, level), waited.then(() => fetchBot(game, 'hard'))]);
}
