import { expect, it, onTestFinished, vi } from 'vitest';
import { seededRandom } from '../../cards/random.ts';
import { beginDeal, matchRequest, shuffleNext, startMatch } from '../../engine/match.ts';
import { GAMES } from '../../games/list.ts';
import { checkedRules } from '../../online/service/lobby.ts';
import { logFault } from '../common/log.ts';
import { botPool } from './bot-pool.ts';
import thinkHere from './bot-worker.ts';

vi.mock('../common/log.ts');
vi.mock('node:os', async (original) => ({ ...(await original()), availableParallelism: () => 2 }));

const match = startMatch(GAMES.hearts, checkedRules('hearts', {}));
const request = matchRequest(beginDeal(match, shuffleNext(match, seededRandom(1))), 0);

function poolThat(body) {
  const script = `export default (thought) => { ${body} }`;
  const pool = botPool(new URL(`data:text/javascript,${encodeURIComponent(script)}`));
  onTestFinished(pool.close);
  vi.clearAllMocks();
  return pool;
}

function expectLegalPass({ cards }) {
  expect(new Set(cards).size).toBe(3);
  expect(request.legal).toEqual(expect.arrayContaining(cards));
}

it('gives each of a crowd less time, and past the crowd no thread at all', async () => {
  const { think } = poolThat('return thought');
  const answers = await Promise.all(Array.from({ length: 210 }, () => think('expert', request)));
  const shares = answers.slice(0, 200).map(({ milliseconds }) => milliseconds);
  expect([shares[0], shares[9], shares[199]]).toEqual([1000, 100, 5]);
  for (const answer of answers.slice(200)) expectLegalPass(answer);
  expect((await think('expert', request)).milliseconds).toBe(1000);
});

it.each(['hard', 'expert'])('has a move from %s when the time ran out in the queue', (level) => {
  expectLegalPass(thinkHere({ level, request, milliseconds: 1000, deadline: 0 }));
});

it.each([
  ['throws', 'throw new Error("broken")'],
  ['dies', 'return new Promise(() => setTimeout(() => { throw new Error("broken") }))'],
  ['exits', 'process.exit(1)'],
  ['never answers', 'return new Promise(() => {})'],
])('still moves when a thread %s, and thinks again afterwards', async (_, failure) => {
  const { think } = poolThat(`if (thought.level === 'hard') { ${failure} } return thought`);
  expectLegalPass(await think('hard', request));
  expect(logFault).toHaveBeenCalled();
  expect((await think('expert', request)).level).toBe('expert');
});
