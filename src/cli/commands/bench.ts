import { at } from '../../cards/at.ts';
import { seededRandom } from '../../cards/random.ts';
import { BOTS } from '../../games/bots/list.ts';
import { GAME_IDS, type GameId } from '../../games/list.ts';
import { print, printJson } from '../common/output.ts';

export interface BenchOptions {
  readonly json?: boolean;
}

/** In playouts a second: the median round, and the two extremes. */
interface Speed {
  readonly playoutsPerSecond: number;
  readonly slowest: number;
  readonly fastest: number;
}

const ROUNDS = 7;
const PLAYOUTS_IN_ROUND = 200_000;

const TIMED = GAME_IDS.filter((game) => BOTS[game].playOutAtRandom);

function timeRound(game: GameId, round: number): number {
  const random = seededRandom('bench', round);
  const started = performance.now();
  BOTS[game].playOutAtRandom?.(PLAYOUTS_IN_ROUND, random);
  return Math.round((PLAYOUTS_IN_ROUND * 1000) / (performance.now() - started));
}

function measure(game: GameId): Speed {
  // One round is thrown away, while the compiler warms up.
  timeRound(game, -1);
  const speeds = Array.from({ length: ROUNDS }, (_, round) => timeRound(game, round));
  speeds.sort((a, b) => a - b);
  const median = at(speeds, Math.floor(ROUNDS / 2));
  return { playoutsPerSecond: median, slowest: at(speeds, 0), fastest: at(speeds, -1) };
}

function describe(game: GameId, { playoutsPerSecond, slowest, fastest }: Speed): string {
  const { format } = new Intl.NumberFormat('en');
  const spread = `${ROUNDS} rounds, from ${format(slowest)} to ${format(fastest)}`;
  return `${game.padEnd(8)} ${format(playoutsPerSecond)} playouts a second (${spread})`;
}

export async function bench({ json }: BenchOptions): Promise<void> {
  if (json) {
    await printJson(Object.fromEntries(TIMED.map((game) => [game, measure(game)])));
    return;
  }
  for (const game of TIMED) await print(describe(game, measure(game)));
}
