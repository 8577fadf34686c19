import { at } from '../cards/at.ts';
import type { Choice } from '../engine/game.ts';
import type { Seat } from '../engine/seats.ts';
import { GAMES, type GameId } from '../games/list.ts';
import type { Ending, Lore, Measure } from './lore.ts';

/** A loss is real once it is this many standard errors. */
const BEYOND_NOISE = 2.5;

const sumOf = (values: Iterable<number>): number => [...values].reduce((a, b) => a + b, 0);

/** Points ahead of the table's mean. Unlike a seat's own points, it gives a moon its due. */
export function leadOf(game: GameId, points: Float64Array | readonly number[], seat: Seat): number {
  const aboveMean = (points[seat] as number) - sumOf(points) / points.length;
  return GAMES[game].lowestWins ? -aboveMean : aboveMean;
}

export interface Loss {
  readonly loss: number;
  readonly error: number;
}

export function isClear({ loss, error }: Loss, { leastMistake }: Lore): boolean {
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
  lossTo(best: Tally): Loss {
    const gaps = this.#leads.map((lead, layout) => at(best.#leads, layout) - lead);
    const loss = sumOf(gaps) / gaps.length;
    const squares = sumOf(gaps.map((gap) => (gap - loss) * (gap - loss)));
    return { loss, error: Math.sqrt(squares / (gaps.length - 1) / gaps.length) };
  }
}
