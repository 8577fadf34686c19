import { at } from '../cards/at.ts';
import { sortCards } from '../cards/card.ts';
import { pick, type Random, shuffled } from '../cards/random.ts';
import type { Bots, Patience, PlainLevel } from '../engine/bot.ts';
import type { Choice, GameTypes, Request } from '../engine/game.ts';
import type { Ranking } from '../engine/trick.ts';
import { type Code, decode } from './codes.ts';
import { Dice } from './dice.ts';
import type { Budget } from './race.ts';

/** The three ways in which a game's bots make one kind of decision. */
interface Ways<T extends GameTypes, Move> {
  easy(request: Request<T>, random: Random): Move;
  medium(request: Request<T>): Move;
  search(request: Request<T>, dice: Dice, budget: Budget): Move;
  /** About the most that `hard` spends on the search. */
  readonly hardPlayouts: number;
}

interface Skills<T extends GameTypes> extends Omit<Bots<T>, 'choose'> {
  ranking(request: Request<T>): Ranking;
  readonly play: Ways<T, Code>;
  /** The pass or the exchange. */
  readonly swap: Ways<T, Code[]>;
  /** How many cards the `random` level gives up. */
  swapSize(request: Request<T>, random: Random): number;
}

/** Makes the levels up to `hard` from what a game's bots can do. */
export function ladder<T extends GameTypes>(skills: Skills<T>): Bots<T> {
  function chooseAtRandom(request: Request<T>, random: Random): Choice {
    const legal = sortCards(request.legal);
    if (request.ask === 'play') return { card: pick(legal, random) };
    return { cards: sortCards(shuffled(legal, random).slice(0, skills.swapSize(request, random))) };
  }

  function choose(level: PlainLevel, request: Request<T>, random: Random, wait?: Patience): Choice {
    function decide<Move>(ways: Ways<T, Move>): Move {
      if (level === 'easy') return ways.easy(request, random);
      if (level === 'medium') return ways.medium(request);
      return ways.search(request, new Dice(random), { ...wait, playouts: ways.hardPlayouts });
    }

    if (level === 'random') return chooseAtRandom(request, random);
    const ranking = skills.ranking(request);
    if (request.ask !== 'play') {
      return { cards: sortCards(decide(skills.swap).map((code) => decode(code, ranking))) };
    }
    if (request.legal.length === 1) return { card: at(request.legal, 0) };
    return { card: decode(decide(skills.play), ranking) };
  }

  return { choose, playOutAtRandom: skills.playOutAtRandom, lessonDeal: skills.lessonDeal };
}
