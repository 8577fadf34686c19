// The bots for Node and the library, which have all the weights at hand.

import type { Random } from '../../cards/random.ts';
import type { BotLevel, Patience } from '../../engine/bot.ts';
import type { Choice, Request } from '../../engine/game.ts';
import { Expert } from '../../search/expert/expert.ts';
import type { ExpertGame, Weights } from '../../search/expert/game.ts';
import { heartsExpert } from '../hearts/expert/expert.ts';
import hearts from '../hearts/expert/weights.json' with { type: 'json' };
import { type GameId, levelIn } from '../list.ts';
import { sproyteExpert } from '../sproyte/expert/expert.ts';
import sproyte from '../sproyte/expert/weights.json' with { type: 'json' };
import { BOTS } from './list.ts';

interface Trained {
  readonly described: ExpertGame;
  readonly weights: Weights;
}

const TRAINED: Partial<Record<GameId, Trained>> = {
  hearts: { described: heartsExpert, weights: hearts },
  sproyte: { described: sproyteExpert, weights: sproyte },
};

function trained(game: GameId): Trained {
  const found = TRAINED[game];
  if (!found) throw new Error(`${game} has no expert`);
  return found;
}

export function expertGameOf(game: GameId): ExpertGame {
  return trained(game).described;
}

export function weightsOf(game: GameId): Weights {
  return trained(game).weights;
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
