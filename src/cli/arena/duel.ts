import { at } from '../../cards/at.ts';
import { seededRandom } from '../../cards/random.ts';
import type { Choice, Game, GameTypes, Request, Setup } from '../../engine/game.ts';
import { dealRequest } from '../../engine/match.ts';
import type { Seat } from '../../engine/seats.ts';
import { GAMES, type GameId } from '../../games/list.ts';
import { Failure } from '../common/output.ts';

/** 0 is bot A, and 1 is bot B. */
export type Side = 0 | 1;
export const SIDES: readonly Side[] = [0, 1];

export interface ArenaTerms {
  readonly game: GameId;
  readonly rules: GameTypes['rules'];
  readonly seed: number;
  /** Each a level or `cmd:COMMAND`. */
  readonly bots: readonly [string, string];
}

export interface Decision {
  readonly choice: Choice;
  readonly cpuMs: number;
}

export interface Contender {
  /** As messages call it. */
  readonly name: string;
  decide(request: Request): Decision | Promise<Decision>;
}

/** One side's sums over all the seats that it held. */
export interface DuelScore {
  points: number;
  decisions: number;
  cpuMs: number;
}

function emptyTally(): DuelScore {
  return { points: 0, decisions: 0, cpuMs: 0 };
}

export function nameOf({ bots }: ArenaTerms, side: Side): string {
  return `Bot ${side === 0 ? 'A' : 'B'} (${bots[side]})`;
}

/** Every way of the pass and every dealer comes round equally often in this many shuffles. */
const CYCLE = 12;

/** Shuffle number `index`, with the pass or the dealer that a match would have reached by then. */
export function setupOf({ game: id, seed }: ArenaTerms, index: number): Setup {
  const game = GAMES[id];
  let previous: Setup | null = null;
  const lot = seededRandom(seed, 'first');
  for (let step = 0; step <= index % CYCLE; step++) previous = game.shuffle(previous, lot);
  return game.shuffle(previous, seededRandom(seed, 'shuffle', index));
}

/** The sides take alternate seats, and change places in the second playing. */
function sideAt(seat: Seat, playing: Side): Side {
  return (seat + playing) % 2 === 0 ? 0 : 1;
}

async function ask(
  game: Game,
  deal: GameTypes['deal'],
  seat: Seat,
  contender: Contender,
): Promise<{ deal: GameTypes['deal']; cpuMs: number }> {
  const { choice, cpuMs } = await contender.decide(dealRequest(game, deal, seat));
  const applied = game.apply(deal, { ...choice, seat });
  if (applied.ok) return { deal: applied.value, cpuMs };
  const { code, message } = applied.error;
  throw new Failure(`${contender.name} made an illegal move, ${code}: ${message}`);
}

/** Plays a shuffle twice, so that each side holds every hand exactly once. */
export async function duel(
  terms: ArenaTerms,
  contenders: readonly Contender[],
  index: number,
): Promise<DuelScore[]> {
  const game = GAMES[terms.game];
  const start = game.start(terms.rules, setupOf(terms, index));
  const tallies = SIDES.map(emptyTally);
  for (const playing of SIDES) {
    let deal = start;
    for (let [seat] = game.toAct(deal); seat !== undefined; [seat] = game.toAct(deal)) {
      const side = sideAt(seat, playing);
      const answered = await ask(game, deal, seat, at(contenders, side));
      at(tallies, side).decisions++;
      at(tallies, side).cpuMs += answered.cpuMs;
      deal = answered.deal;
    }
    for (const [seat, points] of game.outcome(deal).points.entries()) {
      at(tallies, sideAt(seat, playing)).points += points;
    }
  }
  return tallies;
}

/** The sums of a run. Points are whole numbers, so the order in which shuffles end is no matter. */
export class DuelStanding {
  readonly #seats: number;
  readonly #totals: readonly DuelScore[] = SIDES.map(emptyTally);
  #shuffles = 0;
  #squaredGaps = 0;

  constructor(seats: number) {
    this.#seats = seats;
  }

  add(tallies: readonly DuelScore[]): void {
    for (const [side, { points, decisions, cpuMs }] of tallies.entries()) {
      const total = at(this.#totals, side);
      total.points += points;
      total.decisions += decisions;
      total.cpuMs += cpuMs;
    }
    this.#shuffles++;
    this.#squaredGaps += (at(tallies, 0).points - at(tallies, 1).points) ** 2;
  }

  totalOf(side: Side): Readonly<DuelScore> {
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
