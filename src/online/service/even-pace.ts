import type { BotLevel } from '../../engine/bot.ts';
import type { Choice, Request } from '../../engine/game.ts';
import { LONGEST_PRETENCE_MS } from './limits.ts';
import type { ServiceHost } from './log.ts';

const REMEMBERED = 16;

/**
 * A quick card would show that a bot had no other. So each card takes as long as the longest
 * that this server's bots of that kind have lately thought over a real choice.
 */
export class EvenPace {
  readonly #host: ServiceHost;
  readonly #times = new Map<string, number[]>();

  constructor(host: ServiceHost) {
    this.#host = host;
  }

  async think(level: BotLevel, request: Request): Promise<Choice> {
    const { now, think, wait } = this.#host;
    const began = now();
    const choice = await think(level, request);
    if (request.ask !== 'play') return choice;

    const taken = now() - began;
    const kind = `${request.game} ${level}`;
    const lately = this.#times.get(kind) ?? [];
    if (request.legal.length > 1) this.#times.set(kind, [...lately, taken].slice(-REMEMBERED));
    const left = Math.min(Math.max(0, ...lately), LONGEST_PRETENCE_MS) - taken;
    if (left > 0) await wait(left);
    return choice;
  }
}
