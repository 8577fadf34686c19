import { BOT_LEVELS } from '../engine/bot.ts';
import { chooseMove, expertGameOf, weightsOf } from '../games/bots/bundled.ts';
import type { Bot } from '../games/bots/list.ts';
import type { GameId } from '../games/list.ts';
import { Expert } from '../search/expert/expert.ts';
import type { SearchEffort } from '../search/expert/game.ts';

export const NET_ALONE = { play: 0, swap: 0, guesses: false, solves: false };

const CHANGES: Record<string, (effort: SearchEffort) => Partial<SearchEffort>> = {
  'no-play-search': () => ({ play: 0 }),
  'no-swap-search': () => ({ swap: 0 }),
  'no-guesses': () => ({ guesses: false }),
  'no-thumbs': () => ({ thumbPercent: 0 }),
  'no-endgames': () => ({ solves: false }),
  'net-alone': () => NET_ALONE,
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
    const choices = `${BOT_LEVELS.join(', ')}, or expert with any of ${CHANGE_NAMES.join(', ')}`;
    throw new Error(`There is no bot ${name}. Choose ${choices}.`);
  }

  let { effort } = expertGameOf(game);
  for (const change of changes) effort = { ...effort, ...CHANGES[change]?.(effort) };
  const expert = new Expert(expertGameOf(game), weightsOf(game), effort);
  if (!changes.includes(NO_MATCH)) return (request, random) => expert.choose(request, random);
  return ({ totals, dealsLeft, ...request }, random) => expert.choose(request, random);
}
