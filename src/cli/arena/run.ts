import Tinypool from 'tinypool';
import { at } from '../../cards/at.ts';
import type { BotLevel } from '../../engine/bot.ts';
import { GAMES } from '../../games/list.ts';
import { COMMAND_PREFIX } from '../common/arguments.ts';
import {
  type ArenaTerms,
  type Contender,
  DuelStanding,
  duel,
  nameOf,
  SIDES,
  type Side,
} from './duel.ts';
import { OutsideBot } from './outside-bot.ts';
import type { DecisionTask, ShuffleTask } from './worker.ts';

/** The build gives the worker this name, beside every other script. */
const WORKER = new URL('arena-worker.js', import.meta.url).href;

export interface Plan {
  readonly deals: number;
  /** How many shuffles are played at once. Each has its own copy of an outside bot. */
  readonly jobs: number;
  readonly timeout: number;
}

export interface SideResult {
  readonly bot: string;
  readonly mean: number;
  readonly cpuMsPerDecision: number;
  readonly clock: 'cpu' | 'wall';
}

export interface ArenaResult {
  readonly deals: number;
  readonly a: SideResult;
  readonly b: SideResult;
  readonly difference: number;
  readonly standardError: number | null;
}

function isOutside(bot: string): boolean {
  return bot.startsWith(COMMAND_PREFIX);
}

/** One run. Outside bots are all started from this process, so `close` can end every one. */
export class ArenaRun {
  readonly #terms: ArenaTerms;
  readonly #plan: Plan;
  readonly #standing: DuelStanding;
  readonly #outsiders: readonly OutsideBot[][] = SIDES.map(() => []);
  #pool: Tinypool | null = null;
  #nextShuffle = 0;
  #closed = false;

  constructor(terms: ArenaTerms, plan: Plan) {
    this.#terms = terms;
    this.#plan = plan;
    this.#standing = new DuelStanding(GAMES[terms.game].seats);
  }

  async play(afterShuffle: () => void): Promise<ArenaResult> {
    const { deals, jobs } = this.#plan;
    await Promise.all(Array.from({ length: jobs }, () => this.#playShuffles(afterShuffle)));
    const { difference, standardError } = this.#standing;
    const result = { deals, a: this.#resultOf(0), b: this.#resultOf(1), difference, standardError };
    await Promise.all(this.#outsiders.flat().map((bot) => bot.finish()));
    return result;
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const bot of this.#outsiders.flat()) bot.kill();
    await this.#pool?.destroy();
  }

  async #playShuffles(afterShuffle: () => void): Promise<void> {
    const terms = this.#terms;
    // Two built-in levels play a whole shuffle in a worker, which saves a message for each card.
    const contenders = terms.bots.some(isOutside) ? SIDES.map((side) => this.#enter(side)) : null;
    while (this.#nextShuffle < this.#plan.deals && !this.#closed) {
      const index = this.#nextShuffle++;
      const tallies = contenders
        ? await duel(terms, contenders, index)
        : await this.#inWorker('playShuffle', { terms, index });
      this.#standing.add(tallies);
      afterShuffle();
    }
  }

  #enter(side: Side): Contender {
    const { bots, seed } = this.#terms;
    const name = nameOf(this.#terms, side);
    if (!isOutside(bots[side])) {
      const level = bots[side] as BotLevel;
      return { name, decide: (request) => this.#inWorker('decide', { level, seed, request }) };
    }
    const bot = new OutsideBot(name, bots[side].slice(COMMAND_PREFIX.length), this.#plan.timeout);
    at(this.#outsiders, side).push(bot);
    return bot;
  }

  #inWorker(name: string, task: DecisionTask | ShuffleTask): ReturnType<Tinypool['run']> {
    if (this.#closed) throw new Error('The run has ended');
    const { jobs } = this.#plan;
    this.#pool ??= new Tinypool({
      filename: WORKER,
      runtime: 'child_process',
      minThreads: jobs,
      maxThreads: jobs,
    });
    return this.#pool.run(task, { name });
  }

  #resultOf(side: Side): SideResult {
    const copies = at(this.#outsiders, side);
    const measured = copies.map((bot) => bot.cpuMs()).filter((ms) => ms !== null);
    const byWall = measured.length < copies.length;
    const total = this.#standing.totalOf(side);
    const ms = copies.length === 0 || byWall ? total.cpuMs : measured.reduce((a, b) => a + b);
    return {
      bot: this.#terms.bots[side],
      mean: this.#standing.meanOf(side),
      // The first reply of each copy is not timed.
      cpuMsPerDecision: ms / (total.decisions - copies.length),
      clock: byWall ? 'wall' : 'cpu',
    };
  }
}
