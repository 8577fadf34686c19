// The bots for a browser, which fetches the expert and its weights only when it is first asked.

import type { Random } from '../../cards/random.ts';
import type { BotLevel, Bots, Patience, PlainLevel } from '../../engine/bot.ts';
import type { Choice, Request } from '../../engine/game.ts';
import { heartsBots } from '../hearts/bot/bots.ts';
import type { GameId } from '../list.ts';
import { sproyteBots } from '../sproyte/bot/bots.ts';

export const BOTS: Record<GameId, Bots> = { hearts: heartsBots, sproyte: sproyteBots };

export type Bot = (request: Request, random: Random, patience?: Patience) => Choice;

export function plainBot(game: GameId, level: PlainLevel): Bot {
  return (...asked) => BOTS[game].choose(level, ...asked);
}

/** `hard` plays if the expert has not come when `waited` resolves. Later moves still get it. */
export async function botInTime(
  game: GameId,
  level: BotLevel,
  waited: Promise<unknown>,
): Promise<Bot> {
  if (level !== 'expert') return plainBot(game, level);
  const fetching = import('./experts.ts').then(({ fetchExpert }) => fetchExpert(game));
  const expert = await Promise.race([fetching, waited.then(() => null)]).catch(() => null);
  return expert ? expert.choose.bind(expert) : plainBot(game, 'hard');
}
