import { availableParallelism } from 'node:os';
import Tinypool from 'tinypool';
import type { BotLevel } from '../../engine/bot.ts';
import type { Choice, Request } from '../../engine/game.ts';
import { logFault } from '../common/log.ts';
import thinkHere, { type Thought } from './bot-worker.ts';

/** Shared among the bots that wait for a thread. */
const THINKING_MS = 1000;
const HURRIED_MS = 20;
/** With this many waiting for each thread, a share is too short to search in. */
const CROWD = 200;
/** A thread that never answers must not stop a table. */
const GIVE_UP_MS = 4000;
const IDLE_THREAD_MS = 300_000;
const NOT_SEARCHING: readonly BotLevel[] = ['random', 'easy', 'medium'];

/** The build puts every script directly in dist. */
const BOT_WORKER = new URL('bot-worker.js', import.meta.url);

export interface BotPool {
  think(level: BotLevel, request: Request, isHurried?: boolean): Promise<Choice>;
  close(): Promise<void>;
}

function byRuleOfThumb(level: BotLevel, request: Request): Choice {
  const plain = !NOT_SEARCHING.includes(level) ? 'medium' : level;
  return thinkHere({ level: plain, request, milliseconds: 0, deadline: 0 });
}

function startPool(worker: URL, maxThreads: number): Tinypool {
  const options = { filename: worker.href, minThreads: 0, maxThreads, idleTimeout: IDLE_THREAD_MS };
  // Unheard, a thread's failure would end the process.
  return new Tinypool(options).on('error', logFault);
}

/** Bots that search do so in other threads, and think less the more of them are waiting. */
export function botPool(worker: URL = BOT_WORKER): BotPool {
  // One core is left to the sockets.
  const threads = Math.max(1, availableParallelism() - 1);
  let pool: Tinypool | undefined;
  let waiting = 0;

  async function think(level: BotLevel, request: Request, isHurried = false): Promise<Choice> {
    if (NOT_SEARCHING.includes(level) || request.legal.length === 1 || waiting >= CROWD * threads) {
      return byRuleOfThumb(level, request);
    }
    pool ??= startPool(worker, threads);
    waiting++;
    const milliseconds = (isHurried ? HURRIED_MS : THINKING_MS) / Math.ceil(waiting / threads);
    const thought: Thought = { level, request, milliseconds, deadline: Date.now() + THINKING_MS };
    try {
      return await pool.run(thought, { signal: AbortSignal.timeout(GIVE_UP_MS) });
    } catch (error) {
      logFault(error);
      return byRuleOfThumb(level, request);
    } finally {
      waiting--;
    }
  }

  return { think, close: async () => pool?.destroy() };
}
