import { at } from '../../cards/at.ts';
import { emptyTally, SIDES, type Side, type Tally } from './duel.ts';

/** The sums of a run. Points are whole numbers, so the order in which shuffles end is no matter. */
export class Standing {
  readonly #seats: number;
  readonly #totals: readonly Tally[] = SIDES.map(emptyTally);
  #shuffles = 0;
  #squaredGaps = 0;

  constructor(seats: number) {
    this.#seats = seats;
  }

  add(tallies: readonly Tally[]): void {
    for (const [side, { points, decisions, cpuMs }] of tallies.entries()) {
      const total = at(this.#totals, side);
      total.points += points;
      total.decisions += decisions;
      total.cpuMs += cpuMs;
    }
    this.#shuffles++;
    this.#squaredGaps += (at(tallies, 0).points - at(tallies, 1).points) ** 2;
  }

  totalOf(side: Side): Readonly<Tally> {
    return at(this.#totals, side);
  }

  /** Points per seat per deal. */
  meanOf(side: Side): number {
    return this.totalOf(side).points / (this.#shuffles * this.#seats);
  }

  get difference(): number {
    return this.meanOf(0) - this.meanOf(1);
  }

  /** Of the difference, taken over shuffles. One shuffle alone gives none. */
  get standardError(): number | null {
    const count = this.#shuffles;
    if (count < 2) return null;
    const gaps = this.totalOf(0).points - this.totalOf(1).points;
    const variance = Math.max(0, this.#squaredGaps - gaps ** 2 / count) / (count - 1);
    return Math.sqrt(variance / count) / this.#seats;
  }
}
