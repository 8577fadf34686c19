import { randomInt } from 'node:crypto';
import { availableParallelism, constants } from 'node:os';
import { Presets, SingleBar } from 'cli-progress';
import { GAMES, type GameId } from '../../games/list.ts';
import type { ArenaTerms } from '../arena/duel.ts';
import { type ArenaResult, ArenaRun, type SideResult } from '../arena/run.ts';
import { rulesArgument } from '../common/arguments.ts';
import { Failure, print, printable, printJson } from '../common/output.ts';

export interface ArenaOptions {
  readonly deals: number;
  readonly seed?: number;
  readonly rules?: unknown;
  readonly timeout: number;
  readonly jobs?: number;
  readonly json?: boolean;
}

/** A difference of fewer standard errors than this may well be luck. */
const CONVINCING = 3;

function describeSide(label: string, { bot, mean, cpuMsPerDecision, clock }: SideResult): string {
  const time = `${cpuMsPerDecision.toFixed(3)} ms ${clock === 'cpu' ? 'CPU' : 'wall time'}`;
  return `${label}  ${mean.toFixed(3).padStart(7)} points  ${time} a decision  ${printable(bot)}`;
}

function conclusion({ difference, standardError }: ArenaResult, lowestWins: boolean): string {
  if (!standardError || Math.abs(difference) < CONVINCING * standardError) {
    return 'These deals do not tell the two apart.';
  }
  const stronger = difference < 0 === lowestWins ? 'A' : 'B';
  const errors = (Math.abs(difference) / standardError).toFixed(1);
  return `${stronger} is the stronger, by ${errors} standard errors.`;
}

function describe({ game, seed }: ArenaTerms, result: ArenaResult): string {
  const { lowestWins } = GAMES[game];
  const error = result.standardError === null ? '' : ` ± ${result.standardError.toFixed(3)}`;
  return [
    `${game}, shuffles: ${result.deals}, seed: ${seed}`,
    `Points are per seat per deal; ${lowestWins ? 'fewer' : 'more'} is better.`,
    describeSide('A', result.a),
    describeSide('B', result.b),
    `A − B: ${result.difference.toFixed(3)}${error}. ${conclusion(result, lowestWins)}`,
  ].join('\n');
}

/** Outside bots are out of the terminal's reach, so a signal must let the run end them. */
function interruption(): Promise<never> {
  return new Promise((_, reject) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
      const exitCode = 128 + constants.signals[signal];
      process.on(signal, () => reject(new Failure('The run was interrupted', exitCode)));
    }
  });
}

export async function arena(
  game: GameId,
  bots: readonly [string, string],
  options: ArenaOptions,
): Promise<void> {
  const { deals, timeout, seed = randomInt(1e9) } = options;
  const terms = { game, rules: rulesArgument(GAMES[game], options.rules), seed, bots };
  const jobs = Math.min(deals, options.jobs ?? availableParallelism());
  const run = new ArenaRun(terms, { deals, jobs, timeout });
  // The bar goes to standard error, and only if that is a terminal.
  const bar = new SingleBar(
    { format: '{bar} {value}/{total} shuffles, {eta_formatted} left', clearOnComplete: true },
    Presets.shades_classic,
  );

  bar.start(deals, 0);
  const result = await Promise.race([interruption(), run.play(() => bar.increment())]).finally(
    () => {
      bar.stop();
      return run.close();
    },
  );
  if (options.json) await printJson({ game, rules: terms.rules, seed, ...result });
  else await print(describe(terms, result));
}
