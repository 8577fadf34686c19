import type { Random } from '../cards/random.ts';
import type { BotLevel, Patience } from '../engine/bot.ts';
import type { Choice, Request } from '../engine/game.ts';
import { Expert, type Weights } from '../search/expert/expert.ts';
import { CRAFTS } from './crafts.ts';
import hearts from './hearts/expert/weights.json' with { type: 'json' };
import type { GameId } from './list.ts';
import { choosePlainly } from './plain-bots.ts';
import sproyte from './sproyte/expert/weights.json' with { type: 'json' };

export const WEIGHTS: Record<GameId, Weights> = { hearts, sproyte };
const experts: Partial<Record<GameId, Expert>> = {};

export function expertOf(game: GameId): Expert {
  experts[game] ??= new Expert(CRAFTS[game], WEIGHTS[game]);
  return experts[game];
}

/** A bot's move, from the request alone. The app uses `fetched-bots.ts` instead. */
export function chooseMove(
  level: BotLevel,
  request: Request,
  random: Random,
  patience?: Patience,
): Choice {
  if (level !== 'expert') return choosePlainly(level, request, random, patience);
  return expertOf(request.game as GameId).choose(request, random, patience);
}
