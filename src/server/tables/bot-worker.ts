import { secureRandom } from '../../cards/random.ts';
import type { BotLevel } from '../../engine/bot.ts';
import type { Choice, Request } from '../../engine/game.ts';
import { chooseMove } from '../../games/bots/bundled.ts';

export interface Thought {
  readonly level: BotLevel;
  readonly request: Request;
  readonly milliseconds: number;
  /** As `Date.now` counts, which all threads share. */
  readonly deadline: number;
}

const random = secureRandom(crypto);

export default function think({ level, request, milliseconds, deadline }: Thought): Choice {
  const end = Math.min(deadline, Date.now() + milliseconds);
  return chooseMove(level, request, random, { outOfTime: () => Date.now() >= end });
}
