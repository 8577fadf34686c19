import { expect, it } from 'vitest';
import { FairQueue, SERVER } from './fair-queue.ts';

function busyQueue() {
  const queue = new FairQueue({ anAddress: 3, inAll: 5 });
  const done = [];
  let release = null;
  const first = queue
    .run(SERVER, () => new Promise((_, reject) => (release = reject)))
    .catch(() => {});
  const ask = (address, signal) =>
    queue
      .run(address ? { address, signal } : SERVER, async () => done.push(address))
      .catch(({ code }) => code);
  return { ask, done, finish: (asked) => release(new Error()) ?? Promise.all([first, ...asked]) };
}

it('lets addresses take turns, also after a failure', async () => {
  const { ask, done, finish } = busyQueue();
  await finish([...'aaabc'].map((address) => ask(address)));
  expect(done.join('')).toBe('abcaa');
});

it('refuses past its limits, but never the server itself', async () => {
  const { ask, done, finish } = busyQueue();
  const outcomes = await finish([...'aaaabbb', ''].map((address) => ask(address)));
  expect(outcomes.filter((outcome) => outcome === 'too-many-requests')).toHaveLength(2);
  expect(done.sort()).toEqual(['', ...'aaabb']);
});

it('drops the work of one who has left', async () => {
  const { ask, done, finish } = busyQueue();
  const left = new AbortController();
  const asked = [ask('a', left.signal), ask('b')];
  left.abort();
  await finish(asked);
  expect(done).toEqual(['b']);
});
