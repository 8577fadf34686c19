// Sets two bots against each other where `stikk arena` cannot: parts of the expert, and matches.

import { at } from '../cards/at.ts';
import { type Random, seededRandom } from '../cards/random.ts';
import { estimateFrom } from '../cards/sum.ts';
import { decisionRandom } from '../engine/bot.ts';
import type { Choice, GameTypes, Request } from '../engine/game.ts';
import {
  applyAction,
  beginDeal,
  dealRequest,
  type Match,
  matchRequest,
  openDeal,
  seatsToAct,
  shuffleNext,
  startMatch,
  totalsOf,
  winnersOf,
} from '../engine/match.ts';
import { parseRules } from '../engine/options.ts';
import { unwrap } from '../engine/refusal.ts';
import type { Bot } from '../games/bots/list.ts';
import { GAMES, type GameId } from '../games/list.ts';
import { botNamed } from './named-bots.ts';

/** The mean and its standard error. */
export function withError(values: readonly number[], digits: number): string {
  const { mean, error } = estimateFrom(values);
  return `${mean.toFixed(digits)} ± ${error.toFixed(digits)}`;
}

/** Every way of the pass comes round in this many deals. */
const PASS_CYCLE = 4;

export interface CompareOptions {
  readonly pairs: number;
  readonly seed: number;
  readonly rules?: unknown;
  readonly matches?: boolean;
}

interface Side {
  readonly name: string;
  choose(request: Request): Choice;
  cpuMs: number;
  decisions: number;
}

export function sideOf(name: string, bot: Bot, seed: number): Side {
  const side = { name, choose, cpuMs: 0, decisions: 0 };
  function choose(request: Request): Choice {
    const before = process.cpuUsage();
    const choice = bot(request, decisionRandom(seed, request));
    const { user, system } = process.cpuUsage(before);
    side.cpuMs += (user + system) / 1000;
    side.decisions++;
    return choice;
  }
  return side;
}

function playDeal(before: Match, seats: readonly Side[], inMatch: boolean): Match {
  let match = before;
  for (let deal = openDeal(match); deal; deal = openDeal(match)) {
    const seat = at(seatsToAct(match), 0);
    const request = (inMatch && matchRequest(match, seat)) || dealRequest(match.game, deal, seat);
    match = unwrap(applyAction(match, { ...at(seats, seat).choose(request), seat }));
  }
  return match;
}

/** One deal by itself, the `count`th of a seed. */
export function playShuffle(start: Match, seats: Side[], seed: number, count: number): Match {
  const random = seededRandom(seed, 'shuffles', count);
  let setup = shuffleNext(start, random);
  for (let step = 0; step < count % PASS_CYCLE; step++) setup = start.game.shuffle(setup, random);
  return playDeal(beginDeal(start, setup), seats, false);
}

export function playMatch(start: Match, seats: readonly Side[], random: Random): Match {
  let match = start;
  while (!winnersOf(match)) {
    match = playDeal(beginDeal(match, shuffleNext(match, random)), seats, true);
  }
  return match;
}

/** By seat: the points of one deal, or each seat's share of the win of a match. */
function outcomeOf(start: Match, seats: Side[], pair: number, options: CompareOptions): number[] {
  if (!options.matches) return totalsOf(playShuffle(start, seats, options.seed, pair));
  const match = playMatch(start, seats, seededRandom(options.seed, 'shuffles', pair));
  const winners = winnersOf(match) ?? [];
  return seats.map((_, seat) => Number(winners.includes(seat)) / winners.length);
}

/** The bots take alternate seats, and play each pair's shuffles both ways round. */
export function compare(id: GameId, names: readonly string[], options: CompareOptions): string {
  const game = GAMES[id];
  const rules: GameTypes['rules'] = unwrap(parseRules(game.options, options.rules, 'refuse'));
  const start = startMatch(game, rules);
  const sides = names.map((name) => sideOf(name, botNamed(id, name), options.seed));
  const results = Array.from({ length: options.pairs }, (_, pair) => {
    let gap = 0;
    for (const playing of [0, 1]) {
      const seats = Array.from({ length: game.seats }, (_, seat) =>
        at(sides, (seat + playing) % 2),
      );
      for (const [seat, value] of outcomeOf(start, seats, pair, options).entries()) {
        gap += seats[seat] === sides[0] ? value : -value;
      }
    }
    return options.matches ? 50 + 25 * gap : gap / game.seats;
  });

  const better = game.lowestWins ? 'less' : 'more';
  const figure = options.matches
    ? `A wins ${withError(results, 1)} % of the matches`
    : `A − B: ${withError(results, 3)} points per seat per deal (${better} is better)`;
  const times = sides.map((side) => `${side.name}: ${(side.cpuMs / side.decisions).toFixed(2)} ms`);
  return `${id}, ${options.pairs} pairs. ${figure}. CPU a decision: ${times.join('; ')}`;
}
