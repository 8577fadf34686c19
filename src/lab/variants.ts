// The bots that can be set against each other: the levels, and the expert with parts left out.
import type { Random } from '../cards/random.ts';
import { BOT_LEVELS } from '../engine/bot.ts';
import type { Choice, Request } from '../engine/game.ts';
import { chooseMove, WEIGHTS } from '../games/bots.ts';
import { CRAFTS } from '../games/crafts.ts';
import type { GameId } from '../games/list.ts';
import { type Effort, Expert } from '../search/expert/expert.ts';

export type Bot = (request: Request, random: Random) => Choice;

const CHANGES: Record<string, (effort: Effort) => Partial<Effort>> = {
  'no-play-search': () => ({ play: 0 }),
  'no-swap-search': () => ({ swap: 0 }),
  'no-guesses': () => ({ guesses: false }),
  'no-endgames': () => ({ solves: false }),
  'net-alone': () => ({ play: 0, swap: 0, guesses: false, solves: false }),
  half: ({ play, swap }) => ({ play: play / 2, swap: swap / 2 }),
};
const NO_MATCH = 'no-match';

export const CHANGE_NAMES = [...Object.keys(CHANGES), NO_MATCH];

/** A level, or `expert` with changes, as in `expert,no-guesses,half`. */
export function botNamed(game: GameId, name: string): Bot {
  const level = BOT_LEVELS.find((each) => each === name);
  if (level) return (request, random) => chooseMove(level, request, random);
  const [base, ...changes] = name.split(',');
  if (base !== 'expert' || !changes.every((change) => CHANGE_NAMES.includes(change))) {
    throw new Error(`There is no bot ${name}`);
  }

  let { effort } = CRAFTS[game];
  for (const change of changes) effort = { ...effort, ...CHANGES[change]?.(effort) };
  const expert = new Expert(CRAFTS[game], WEIGHTS[game], effort);
  if (!changes.includes(NO_MATCH)) return (request, random) => expert.choose(request, random);
  return ({ totals, dealsLeft, ...request }, random) => expert.choose(request, random);
}
