import type { Random } from '../cards/random.ts';
import type { Bots, Patience, PlainLevel } from '../engine/bot.ts';
import type { Choice, Request } from '../engine/game.ts';
import { heartsBots } from './hearts/bot/bots.ts';
import type { GameId } from './list.ts';
import { sproyteBots } from './sproyte/bot/bots.ts';

const BOTS: Record<GameId, Bots> = { hearts: heartsBots, sproyte: sproyteBots };

export function choosePlainly(
  level: PlainLevel,
  request: Request,
  random: Random,
  patience?: Patience,
): Choice {
  return BOTS[request.game as GameId].choose(level, request, random, patience);
}

/** Plays whole deals of random legal cards on the bots' fast position, and sums all points. */
export function playOutAtRandom(game: GameId, playouts: number, random: Random): number {
  return BOTS[game].playOutAtRandom(playouts, random);
}
