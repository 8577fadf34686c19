import { pick, type Random, shuffled } from '../cards/random.ts';
import type { BotLevel, Patience } from '../engine/bot.ts';
import type { Choice, Request } from '../engine/game.ts';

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
