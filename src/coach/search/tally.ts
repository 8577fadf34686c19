import { at } from '../../cards/at.ts';
import { type Estimate, estimateFrom, sum, sumOf } from '../../cards/sum.ts';
import type { Choice } from '../../engine/game.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Ending, Gauge } from '../../games/common/coach.ts';
import { GAMES, type GameId } from '../../games/list.ts';

/** A gap is real once it is this many standard errors. */
const BEYOND_NOISE = 2.5;

/** Points ahead of the table's mean. Unlike a seat's own points, it gives a moon its due. */
export function leadOf(game: GameId, points: Float64Array | readonly number[], seat: Seat): number {
  const aboveMean = (points[seat] as number) - sum(points) / points.length;
  return GAMES[game].lowestWins ? -aboveMean : aboveMean;
}

/** True if it is beyond the noise, and at least so large. */
export function isClear({ mean, error }: Estimate, least: number): boolean {
  return mean >= least && mean > BEYOND_NOISE * error;
}

/** What came of one choice on a row of layouts. */
export class Tally {
  readonly choice: Choice;
  readonly endings: Ending[] = [];

  constructor(choice: Choice) {
    this.choice = choice;
  }

  meanOf(read: Gauge): number {
    return sumOf(this.endings, (ending) => Number(read(ending))) / this.endings.length;
  }

  /** `rival` must have been tallied on the same layouts. */
  gainOver(rival: Tally, read: Gauge): Estimate {
    const gaps = this.endings.map(
      (ending, layout) => Number(read(ending)) - Number(read(at(rival.endings, layout))),
    );
    return estimateFrom(gaps);
  }
}
