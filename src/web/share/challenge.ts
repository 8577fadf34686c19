// "Same cards": the deals of a finished solo match, and what its player made of them.
import { LEVELS, type Level } from '../../engine/bot.ts';
import type { GameTypes, Setup } from '../../engine/game.ts';
import { GAME_IDS, GAMES, type GameId } from '../../games/list.ts';
import { YES_OR_NO } from './link/digits.ts';
import { type Opened, seal, unseal } from './link/envelope.ts';
import { readName, readRules, writeName, writeRules } from './link/parts.ts';
import { setupDigits } from './link/setups.ts';

export const MOST_DEALS = 200;
/** No deal gives or takes this many points. */
const POINTS_BOUND = 40;

/** One player's points in each deal. */
export interface Effort {
  readonly points: readonly number[];
  /** True if an undo or a hint was used. */
  readonly assisted: boolean;
}

export interface Sender extends Effort {
  /** May be empty. */
  readonly name: string;
}

export interface Challenge {
  readonly game: GameId;
  readonly rules: GameTypes['rules'];
  readonly level: Level;
  readonly setups: readonly Setup[];
  readonly sender: Sender;
}

export function challengePath({ game, rules, level, setups, sender }: Challenge): string {
  return seal('same-cards', (digits) => {
    digits.oneOf(GAME_IDS, game);
    writeRules(digits, GAMES[game], rules);
    digits.oneOf(LEVELS, level);
    digits.below(MOST_DEALS, setups.length - 1);
    for (const setup of setups) setupDigits(game).write(digits, setup);
    for (const points of sender.points) digits.below(2 * POINTS_BOUND, points + POINTS_BOUND);
    digits.oneOf(YES_OR_NO, sender.assisted);
    writeName(digits, sender.name);
  });
}

export function readChallenge(link: string): Opened<Challenge> {
  return unseal('same-cards', link, (digits) => {
    const game = digits.oneOf(GAME_IDS);
    const rules = readRules(digits, GAMES[game]);
    const level = digits.oneOf(LEVELS);
    const length = digits.below(MOST_DEALS) + 1;
    const setups = Array.from({ length }, () => setupDigits(game).read(digits));
    const points = setups.map(() => digits.below(2 * POINTS_BOUND) - POINTS_BOUND);
    const assisted = digits.oneOf(YES_OR_NO);
    return { game, rules, level, setups, sender: { points, assisted, name: readName(digits) } };
  });
}
