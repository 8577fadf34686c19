import { expect, it } from 'vitest';
import { chooseMove, createMatch } from '../../src/index.ts';
import { jsonLines, run } from './testing/stikk.ts';

it.each(['hearts', 'sproyte'])('answers %s as the library does, whatever came before', (game) => {
  const match = createMatch(game, { seed: 1 });
  const request = match.request(match.toAct()[0]);
  const line = JSON.stringify(request);
  const shortHand = JSON.stringify({ ...request, hand: request.hand.slice(1) });
  const { status, stdout } = run('bot --level hard --seed 4', {
    input: [line, 'hello', '', shortHand, line].join('\r\n'),
  });
  const move = chooseMove(request, { level: 'hard', seed: 4 });
  const refusal = { error: { code: 'bad-request', message: expect.any(String) } };
  expect([status, jsonLines(stdout)]).toEqual([0, [move, refusal, refusal, move]]);
});
