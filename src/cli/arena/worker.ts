import { type BotLevel, decisionRandom } from '../../engine/bot.ts';
import type { Request } from '../../engine/game.ts';
import { chooseMove } from '../../games/bots/bundled.ts';
import { type ArenaTerms, type Decision, type DuelScore, duel, nameOf, SIDES } from './duel.ts';

export interface DecisionTask {
  readonly level: BotLevel;
  readonly seed: number;
  readonly request: Request;
}

export interface ShuffleTask {
  readonly terms: ArenaTerms;
  readonly index: number;
}

// Ctrl-C reaches the workers too, but it is for the arena to end them.
process.on('SIGINT', () => {});

/** Each worker is a process of its own, so its CPU time is the bot's alone. */
export function decide({ level, seed, request }: DecisionTask): Decision {
  const random = decisionRandom(seed, request);
  const before = process.cpuUsage();
  const choice = chooseMove(level, request, random);
  const { user, system } = process.cpuUsage(before);
  return { choice, cpuMs: (user + system) / 1000 };
}

/** A whole shuffle between two built-in levels. */
export function playShuffle({ terms, index }: ShuffleTask): Promise<DuelScore[]> {
  const contenders = SIDES.map((side) => ({
    name: nameOf(terms, side),
    decide: (request: Request) => {
      return decide({ level: terms.bots[side] as BotLevel, seed: terms.seed, request });
    },
  }));
  return duel(terms, contenders, index);
}
