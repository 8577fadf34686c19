// The bots for a browser, which fetches the expert and its weights only when it is first asked.

import type { Random } from '../../cards/random.ts';
import type { BotLevel, Bots, Patience, PlainLevel } from '../../engine/bot.ts';
import type { Choice, Request } from '../../engine/game.ts';
import type { Expert } from '../../search/expert/expert.ts';
import type { ExpertGame } from '../../search/expert/game.ts';
import { heartsBots } from '../hearts/bot/bots.ts';
import type { GameId } from '../list.ts';
import { sproyteBots } from '../sproyte/bot/bots.ts';

export const BOTS: Record<GameId, Bots> = { hearts: heartsBots, sproyte: sproyteBots };

const EXPERTS: Partial<Record<GameId, () => Promise<ExpertGame>>> = {
  hearts: async () => (await import('../hearts/expert/expert.ts')).heartsExpert,
  sproyte: async () => (await import('../sproyte/expert/expert.ts')).sproyteExpert,
};

const fetched: Partial<Record<GameId, Expert>> = {};

export async function fetchExpert(game: GameId): Promise<Expert> {
  const [described, search] = await Promise.all([
    EXPERTS[game]?.(),
    import('../../search/expert/expert.ts'),
  ]);
  if (!described) throw new Error(`${game} has no expert`);
  fetched[game] ??= new search.Expert(described, (await described.fetchWeights()).default);
  return fetched[game];
}

export type Bot = (request: Request, random: Random, patience?: Patience) => Choice;

export function plainBot(game: GameId, level: PlainLevel): Bot {
  return (...asked) => BOTS[game].choose(level, ...asked);
}

/** `hard` plays if the expert has not come when `waited` resolves. Later moves still get it. */
export async function botInTime(
  game: GameId,
  level: BotLevel,
  waited: Promise<unknown>,
  onFailure?: () => void,
): Promise<Bot> {
  if (level !== 'expert') return plainBot(game, level);
  const fetching = fetchExpert(game).catch(() => onFailure?.());
  const expert = await Promise.race([fetching, waited.then(() => null)]);
  return expert ? expert.choose.bind(expert) : plainBot(game, 'hard');
}
