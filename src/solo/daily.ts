// The deal of the day. It follows from the date alone, so it needs no server.
import { at } from '../cards/at.ts';
import { seededRandom } from '../cards/random.ts';
import type { Day } from '../club/day.ts';
import { decisionRandom, type Level, SOLO_SEED } from '../engine/bot.ts';
import { defaultRules } from '../engine/options.ts';
import type { Bot } from '../games/bots/list.ts';
import { GAMES, type GameId } from '../games/list.ts';
import type { Challenge } from '../links/content.ts';
import { playStory, type Story } from '../replay/story.ts';

/** These play by rules of thumb, so a slow phone meets the same replies as a fast one. */
export const DAILY_LEVEL = 'medium' satisfies Level;

/** Deals that are set beforehand, with their rules and their bots. */
export type SetDeals = Omit<Challenge, 'sender'>;

/** No version may deal a day's cards in another way. */
export function dealOfDay(game: GameId, day: Day): SetDeals {
  const setup = GAMES[game].shuffle(null, seededRandom('deal of the day', game, day));
  const rules = defaultRules(GAMES[game].options);
  return { game, rules, level: DAILY_LEVEL, setups: [setup], day };
}

/** The day's deal with `player` in the person's seat. */
export function playDealOfDay(game: GameId, day: Day, player: Bot, opponent: Bot): Story {
  const { rules, setups } = dealOfDay(game, day);
  return playStory({ game, rules, setup: at(setups, 0) }, (request) => {
    const bot = request.seat === 0 ? player : opponent;
    return bot(request, decisionRandom(SOLO_SEED, request));
  });
}
