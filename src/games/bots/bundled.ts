// The bots for Node and the library, which have all the weights at hand.

import type { Random } from '../../cards/random.ts';
import type { BotLevel, Patience } from '../../engine/bot.ts';
import type { Choice, Request } from '../../engine/game.ts';
import { Expert, type Weights } from '../../search/expert/expert.ts';
import hearts from '../hearts/expert/weights.json' with { type: 'json' };
import { type GameId, levelIn } from '../list.ts';
import sproyte from '../sproyte/expert/weights.json' with { type: 'json' };
import { expertGameOf } from './experts.ts';
import { BOTS } from './list.ts';

const WEIGHTS: Partial<Record<GameId, Weights>> = { hearts, sproyte };

export function weightsOf(game: GameId): Weights {
  const found = WEIGHTS[game];
  if (!found) throw new Error(`${game} has no weights`);
  return found;
}

const experts: Partial<Record<GameId, Expert>> = {};

export function expertOf(game: GameId): Expert {
  experts[game] ??= new Expert(expertGameOf(game), weightsOf(game));
  return experts[game];
}

/** A bot's move, from the request alone. */
export function chooseMove(
  wanted: BotLevel,
  request: Request,
  random: Random,
  patience?: Patience,
): Choice {
  const game = request.game as GameId;
  const level = levelIn(game, wanted);
  if (level === 'expert') return expertOf(game).choose(request, random, patience);
  return BOTS[game].choose(level, request, random, patience);
}
