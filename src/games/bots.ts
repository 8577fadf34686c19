import { pick, type Random, shuffled } from '../cards/random.ts';
import type { BotLevel, Patience } from '../engine/bot.ts';
import type { Choice, Request } from '../engine/game.ts';
import { playHeartsAtRandom } from './hearts/bot/random-play.ts';
import type { GameId } from './list.ts';
import { playSproyteAtRandom } from './sproyte/bot/random-play.ts';

/** A bot's move, from the request alone. */
export function chooseMove(
  _level: BotLevel,
  request: Request,
  random: Random,
  _patience?: Patience,
): Choice {
  if (request.ask === 'play') return { card: pick(request.legal, random) };
  const count = request.ask === 'pass' ? 3 : random.below(request.limit + 1);
  return { cards: shuffled(request.legal, random).slice(0, count) };
}

/** Plays whole deals of random legal cards on the bots' fast position, and sums all points. */
export function playOutAtRandom(game: GameId, playouts: number, random: Random): number {
  return { hearts: playHeartsAtRandom, sproyte: playSproyteAtRandom }[game](playouts, random);
}
