import type { BotLevel } from '../../engine/bot.ts';
import { decisionRandom } from '../../engine/seeds.ts';
import { chooseMove } from '../../games/bots.ts';
import { readRequest } from '../../games/requests.ts';
import { readJsonLines } from '../json-lines.ts';
import { printJson } from '../output.ts';

export interface BotOptions {
  readonly level: BotLevel;
  readonly seed: number;
}

export async function bot({ level, seed }: BotOptions): Promise<void> {
  for await (const { json } of readJsonLines(process.stdin, 'bad-request')) {
    const request = json.ok ? readRequest(json.value) : json;
    const reply = request.ok
      ? chooseMove(level, request.value, decisionRandom(seed, request.value))
      : { error: request.error };
    await printJson(reply);
  }
}
