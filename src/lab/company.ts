// The players that a net meets in training. `easy`, `hard` and `random` are held back to measure on.
import { pick } from '../cards/random.ts';
import { allSeats, NOBODY, type Seat } from '../engine/seats.ts';
import type { Code } from '../search/codes.ts';
import type { Dice } from '../search/dice.ts';
import type { Subject, TrainingDeal } from '../search/expert/game.ts';
import type { Playout } from '../search/expert/playout.ts';
import type { Policy } from '../search/expert/policy.ts';
import { Whims } from '../search/expert/whims.ts';

const STYLES = ['learner', 'careful', 'careless', 'medium', 'slipping'] as const;
type Style = (typeof STYLES)[number];

export interface Company {
  /** Percent of the seats. They add up to 100. */
  readonly styles: Readonly<Record<Style, number>>;
  /** Percent of the deals, for each house rule. */
  readonly houseRules: number;
  /** Percent of the deals: a learner is paid a prize for a moon, in points on top of its own. */
  readonly attacked: number;
  readonly prize: number;
  /** Percent of the seats: it plays on as if it had forgotten the pass or the exchange. */
  readonly forgetful: number;
}

export interface Nets {
  readonly learner: Policy;
  /** The net of the careful and the careless. */
  readonly rival: Policy;
}

/** What a net's scores are divided by before a move is drawn. */
const TEMPERS = { careful: 0.5, careless: 3 };
const SLIP_CHANCE = 0.12;

function drawStyle({ styles }: Company, dice: Dice): Style {
  let left = dice.below(100);
  for (const style of STYLES) {
    left -= styles[style];
    if (left < 0) return style;
  }
  throw new RangeError('The styles must add up to 100');
}

/** One deal and its players. Their whims are drawn beforehand, so it plays out alike each time. */
export class TrainingTable {
  readonly start: Playout;
  readonly #dealt: TrainingDeal;
  readonly #nets: Nets;
  readonly #styles: readonly Style[];
  readonly #forgetful: readonly Seat[];
  readonly #prize: number;
  readonly #whims = new Whims();

  constructor(subject: Subject, company: Company, nets: Nets, dice: Dice) {
    this.#dealt = subject.deal(dice, company.houseRules);
    this.#nets = nets;
    this.#prize = subject.sign * company.prize;
    const start = this.#dealt.playout;
    const seats = allSeats(start.position.seats);
    if (subject.hasMoon && dice.below(100) < company.attacked) start.attacker = pick(seats, dice);
    this.start = start;
    this.#styles = seats.map((seat) =>
      seat === start.attacker ? 'learner' : drawStyle(company, dice),
    );
    this.#forgetful = seats.filter(() => dice.below(100) < company.forgetful);
    this.#whims.draw(dice);
  }

  isLearner(seat: Seat): boolean {
    return this.#styles[seat] === 'learner';
  }

  moveIn(playout: Playout): Code {
    const { learner, rival } = this.#nets;
    const style = this.#styles[playout.position.turn] as Style;
    if (style === 'learner') return learner.bestMove(playout);

    if (style === 'careful' || style === 'careless') {
      return this.#whims.moveIn(playout, rival, TEMPERS[style]);
    }
    const count = playout.listMoves(rival.moves);
    if (count === 1) return rival.moves[0] as Code;
    const luck = style === 'slipping' && !playout.swapping ? this.#whims.luckIn(playout) : 1;
    if (luck >= SLIP_CHANCE) return this.#dealt.byThumb(playout);
    return rival.moves[Math.floor((count * luck) / SLIP_CHANCE)] as Code;
  }

  make(playout: Playout, move: Code): void {
    const wasSwapping = playout.swapping;
    playout.make(move);
    if (!wasSwapping || playout.swapping) return;
    for (const seat of this.#forgetful) playout.memory.forget(seat);
  }

  /** Gives the points by seat, with the attacker's prize. */
  playOut(playout: Playout): Float64Array {
    while (!playout.isOver()) this.make(playout, this.moveIn(playout));
    const points = new Float64Array(playout.position.seats);
    playout.scoreInto(points);
    const { attacker } = playout;
    const earnsPrize = attacker !== NOBODY && attacker === playout.shooter();
    if (earnsPrize) (points[attacker] as number) += this.#prize;
    return points;
  }
}
