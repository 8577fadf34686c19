import { type BotLevel, decisionRandom } from '../../engine/bot.ts';
import { chooseMove } from '../../games/bots/bundled.ts';
import { readRequest } from '../../games/formats.ts';
import { readJsonLines } from '../common/lines.ts';
import { printJson } from '../common/output.ts';

export interface BotFlags {
  readonly level: BotLevel;
  readonly seed: number;
}

export async function bot({ level, seed }: BotFlags): Promise<void> {
  for await (const { json } of readJsonLines(process.stdin, 'bad-request')) {
    const request = json.ok ? readRequest(json.value) : json;
    const reply = request.ok
      ? chooseMove(level, request.value, decisionRandom(seed, request.value))
      : { error: request.error };
    await printJson(reply);
  }
}
