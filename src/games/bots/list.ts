// The bots for a browser, which fetches a game's weights only when its expert is first asked.

import type { Random } from '../../cards/random.ts';
import type { BotLevel, Bots, Patience, PlainLevel } from '../../engine/bot.ts';
import type { Choice, Request } from '../../engine/game.ts';
import { Expert, type ExpertGame } from '../../search/expert/expert.ts';
import { heartsBots } from '../hearts/bot/bots.ts';
import { heartsExpert } from '../hearts/expert/expert.ts';
import type { GameId } from '../list.ts';
import { sproyteBots } from '../sproyte/bot/bots.ts';
import { sproyteExpert } from '../sproyte/expert/expert.ts';

export const BOTS: Record<GameId, Bots> = { hearts: heartsBots, sproyte: sproyteBots };

const EXPERTS: Partial<Record<GameId, ExpertGame>> = {
  hearts: heartsExpert,
  sproyte: sproyteExpert,
};

export type Bot = (request: Request, random: Random, patience?: Patience) => Choice;

export function expertGameOf(game: GameId): ExpertGame {
  const found = EXPERTS[game];
  if (!found) throw new Error(`${game} has no expert`);
  return found;
}

export function plainBot(game: GameId, level: PlainLevel): Bot {
  return (...asked) => BOTS[game].choose(level, ...asked);
}

const fetched: Partial<Record<GameId, Expert>> = {};

export async function fetchExpert(game: GameId): Promise<Expert> {
  const described = expertGameOf(game);
  fetched[game] ??= new Expert(described, (await described.fetchWeights()).default);
  return fetched[game];
}

/** `hard` plays if the weights have not come when `waited` resolves. Later moves still get them. */
export async function botInTime(
  game: GameId,
  level: BotLevel,
  waited: Promise<unknown>,
): Promise<Bot> {
  if (level !== 'expert') return plainBot(game, level);
  const expert = await Promise.race([fetchExpert(game), waited]).catch(() => null);
  return expert instanceof Expert ? expert.choose.bind(expert) : plainBot(game, 'hard');
}
