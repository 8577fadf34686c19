// Plays choices out on the same layouts of the hidden cards, and counts what comes of each.
import { at } from '../../cards/at.ts';
import { type Card, sortCards } from '../../cards/card.ts';
import { decisionRandom, type Patience } from '../../engine/bot.ts';
import type { Choice, Request } from '../../engine/game.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Ranking } from '../../engine/trick.ts';
import type { CoachedGame, Ending, Measure } from '../../games/common/coach.ts';
import { GAMES, type GameId } from '../../games/list.ts';
import { MOST_MOVES } from '../../net/frame.ts';
import { type Code, decode, encode, suitIn } from '../../search/codes.ts';
import { Dice } from '../../search/dice.ts';
import type { Expert, SearchProblem } from '../../search/expert/expert.ts';
import { type Playout, STOP } from '../../search/expert/playout.ts';
import { coachOf } from '../games.ts';

/** A loss is real once it is this many standard errors. */
const BEYOND_NOISE = 2.5;

const sumOf = (values: Iterable<number>): number => [...values].reduce((a, b) => a + b, 0);

/** Points ahead of the table's mean. Unlike a seat's own points, it gives a moon its due. */
export function leadOf(game: GameId, points: Float64Array | readonly number[], seat: Seat): number {
  const aboveMean = (points[seat] as number) - sumOf(points) / points.length;
  return GAMES[game].lowestWins ? -aboveMean : aboveMean;
}

export interface Shortfall {
  readonly loss: number;
  readonly error: number;
}

export function isClear({ loss, error }: Shortfall, { leastMistake }: CoachedGame): boolean {
  return loss >= leastMistake && loss > BEYOND_NOISE * error;
}

/** What came of one choice on a row of layouts. All that it tells are means. */
export class Tally {
  readonly choice: Choice;
  readonly measures: readonly Measure[];
  readonly #leads: number[] = [];
  readonly #sums: number[];
  #points = 0;
  #othersPoints = 0;

  constructor(choice: Choice, measures: readonly Measure[]) {
    this.choice = choice;
    this.measures = measures;
    this.#sums = measures.map(() => 0);
  }

  add(ending: Ending, lead: number): void {
    const { points, seat } = ending;
    const own = points[seat] as number;
    this.#leads.push(lead);
    this.#points += own;
    this.#othersPoints += (sumOf(points) - own) / (points.length - 1);
    for (const [index, measure] of this.measures.entries()) {
      this.#sums[index] = at(this.#sums, index) + Number(measure.read(ending));
    }
  }

  get lead(): number {
    return sumOf(this.#leads) / this.#leads.length;
  }

  get points(): number {
    return this.#points / this.#leads.length;
  }

  get othersPoints(): number {
    return this.#othersPoints / this.#leads.length;
  }

  meanOf(measure: Measure): number {
    return at(this.#sums, this.measures.indexOf(measure)) / this.#leads.length;
  }

  /** `best` must have been tallied on the same layouts. */
  lossTo(best: Tally): Shortfall {
    const gaps = this.#leads.map((lead, layout) => at(best.#leads, layout) - lead);
    const loss = sumOf(gaps) / gaps.length;
    const squares = sumOf(gaps.map((gap) => (gap - loss) * (gap - loss)));
    return { loss, error: Math.sqrt(squares / (gaps.length - 1) / gaps.length) };
  }
}

/** No deadline cuts a survey shorter than this. */
const LEAST_LAYOUTS = 40;
const MOST_LAYOUTS = 600;

/** One decision, from what its seat may know. The same request and seed give the same figures. */
export class Survey {
  readonly request: Request;
  readonly coached: CoachedGame;
  readonly ranking: Ranking;
  readonly #problem: SearchProblem;
  readonly #playout: Playout;
  readonly #points: Float64Array;

  constructor(expert: Expert, request: Request, seed: number) {
    const game = request.game as GameId;
    this.request = request;
    this.coached = coachOf(game);
    this.ranking = GAMES[game].ranking(request);
    this.#problem = expert.problemOf(request, new Dice(decisionRandom(seed, request)));
    this.#playout = this.#problem.known.blank();
    this.#points = new Float64Array(this.#playout.position.seats);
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
    const measures = this.coached.measures(this.request);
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

  #playOut(layout: Playout, moves: readonly Code[]): Ending {
    const { seat, ask } = this.request;
    const { players } = this.#problem;
    const playout = this.#playout;
    const { position } = playout;
    playout.copyFrom(layout);
    for (const move of moves) playout.make(move);

    let wasTrumped = false;
    while (position.placed > 0) {
      const card = players.moveIn(playout);
      wasTrumped ||= suitIn(card) === position.trump && position.led !== position.trump;
      playout.make(card);
    }
    const tookTrick = ask === 'play' && position.turn === seat;

    players.playOut(playout);
    playout.scoreInto(this.#points);
    return { seat, position, points: this.#points, tookTrick, wasTrumped };
  }
}
