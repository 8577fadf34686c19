// Plays choices out on the same layouts of the hidden cards, and counts what comes of each.
import { at } from '../cards/at.ts';
import { type Card, sortCards } from '../cards/card.ts';
import type { Patience } from '../engine/bot.ts';
import type { Choice, Request } from '../engine/game.ts';
import { decisionRandom } from '../engine/seeds.ts';
import type { Ranking } from '../engine/trick.ts';
import { CRAFTS } from '../games/crafts.ts';
import type { GameId } from '../games/list.ts';
import { MOST_MOVES } from '../net/frame.ts';
import { type Code, decode, encode, suitIn } from '../search/codes.ts';
import { Dice } from '../search/dice.ts';
import { type Course, STOP } from '../search/expert/course.ts';
import type { Expert, Problem } from '../search/expert/expert.ts';
import { heartsLore } from './hearts.ts';
import type { Ending, Lore } from './lore.ts';
import { sproyteLore } from './sproyte.ts';
import { leadOf, Tally } from './tally.ts';

const LORE: Record<GameId, Lore> = { hearts: heartsLore, sproyte: sproyteLore };
/** No deadline cuts a survey shorter than this. */
const LEAST_LAYOUTS = 40;
const MOST_LAYOUTS = 600;

/** One decision, from what its seat may know. The same request and seed give the same figures. */
export class Survey {
  readonly request: Request;
  readonly lore: Lore;
  readonly ranking: Ranking;
  readonly #expert: Expert;
  readonly #problem: Problem;
  readonly #course: Course;
  readonly #points: Float64Array;

  constructor(expert: Expert, request: Request, seed: number) {
    const game = request.game as GameId;
    this.request = request;
    this.lore = LORE[game];
    this.ranking = CRAFTS[game].ranking(request);
    this.#expert = expert;
    this.#problem = expert.problemOf(request, new Dice(decisionRandom(seed, request)));
    this.#course = this.#problem.known.blank();
    this.#points = new Float64Array(this.#course.position.seats);
  }

  /** Those worth trying, the most tempting first. */
  choices(): Choice[] {
    const choices = this.#problem.candidates.map(({ move }): Choice => {
      const cards = move.filter((code) => code !== STOP).map((code) => decode(code, this.ranking));
      return this.plain(this.request.ask === 'play' ? { card: at(cards, 0) } : { cards });
    });
    return [...new Map(choices.map((choice) => [JSON.stringify(choice), choice])).values()];
  }

  /** One spelling for choices that do the same: sorted, and the lowest of cards that touch. */
  plain(choice: Choice): Choice {
    return 'card' in choice
      ? { card: this.lowestAlike(choice.card) }
      : { cards: sortCards(choice.cards) };
  }

  lowestAlike(card: Card): Card {
    const moves = new Int32Array(MOST_MOVES);
    const listed = moves.subarray(0, this.#problem.known.listMoves(moves));
    const code = encode(card, this.ranking);
    return decode(listed.findLast((move) => move <= code) ?? code, this.ranking);
  }

  /** `cards` is the budget, in cards played out. Each call draws new layouts. */
  tally(choices: readonly Choice[], cards: number, patience?: Patience): Tally[] {
    const { seats, tricks, tricksDone } = this.#problem.known.position;
    const affordable = cards / (choices.length * seats * (tricks - tricksDone));
    const layouts = Math.min(MOST_LAYOUTS, Math.max(LEAST_LAYOUTS, affordable));
    const measures = this.lore.measures(this.request);
    const tallies = choices.map((choice) => new Tally(choice, measures));
    const moves = choices.map((choice) => this.#movesOf(choice));
    const game = this.request.game as GameId;

    for (let count = 0; count < layouts; count++) {
      if (count >= LEAST_LAYOUTS && patience?.outOfTime?.()) break;
      const layout = this.#problem.dealHidden();
      for (const [index, tally] of tallies.entries()) {
        const ending = this.#playOut(layout, at(moves, index));
        tally.add(ending, leadOf(game, ending.points, ending.seat));
      }
    }
    return tallies;
  }

  #movesOf(choice: Choice): Code[] {
    const cards = 'card' in choice ? [choice.card] : choice.cards;
    const codes = cards.map((card) => encode(card, this.ranking));
    return this.request.ask === 'exchange' ? [...codes, STOP] : codes;
  }

  #playOut(layout: Course, moves: readonly Code[]): Ending {
    const { seat, ask } = this.request;
    const course = this.#course;
    const { position } = course;
    course.copyFrom(layout);
    for (const move of moves) course.make(move);

    let wasTrumped = false;
    while (position.placed > 0) {
      const card = this.#expert.quickMove(course);
      wasTrumped ||= suitIn(card) === position.trump && position.led !== position.trump;
      course.make(card);
    }
    const tookTrick = ask === 'play' && position.turn === seat;

    while (!course.isOver()) course.make(this.#expert.quickMove(course));
    course.scoreInto(this.#points);
    return { seat, position, points: this.#points, tookTrick, wasTrumped };
  }
}
