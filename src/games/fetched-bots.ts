// The bots for a browser, which fetches a game's weights only when its expert is first asked.
import type { Random } from '../cards/random.ts';
import type { BotLevel, Patience } from '../engine/bot.ts';
import type { Choice, Request } from '../engine/game.ts';
import { Expert, type Weights } from '../search/expert/expert.ts';
import { CRAFTS } from './crafts.ts';
import type { GameId } from './list.ts';
import { choosePlainly } from './plain-bots.ts';

type Bot = (request: Request, random: Random, patience: Patience) => Choice;

const WEIGHTS: Record<GameId, () => Promise<{ default: Weights }>> = {
  hearts: () => import('./hearts/expert/weights.json'),
  sproyte: () => import('./sproyte/expert/weights.json'),
};
const experts: Partial<Record<GameId, Expert>> = {};

export async function fetchExpert(game: GameId): Promise<Expert> {
  experts[game] ??= new Expert(CRAFTS[game], (await WEIGHTS[game]()).default);
  return experts[game];
}

/** If the weights cannot be fetched, `hard` plays, and the match goes on. */
export async function fetchBot(game: GameId, level: BotLevel): Promise<Bot> {
  if (level !== 'expert') return (...asked) => choosePlainly(level, ...asked);
  try {
    const expert = await fetchExpert(game);
    return expert.choose.bind(expert);
  } catch {
    return fetchBot(game, 'hard');
  }
}
