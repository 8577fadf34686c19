import { afterEach, expect, it, vi } from 'vitest';
import { reviewDeal } from './client.ts';

afterEach(() => vi.unstubAllGlobals());

it('starts a new worker for a review that follows a stopped one at once', async () => {
  const workers = [];
  class SilentWorker extends EventTarget {
    terminate = vi.fn();
    constructor() {
      super();
      workers.push(this);
    }
    postMessage() {}
  }
  vi.stubGlobal('Worker', SilentWorker);
  const [first, second] = [new AbortController(), new AbortController()];
  const review = ({ signal }) => reviewDeal({}, { signal, onProgress() {} }).catch((why) => why);
  const stopped = review(first);
  first.abort('first');
  const next = review(second);
  expect(await stopped).toBe('first');
  expect(workers.map(({ terminate }) => terminate.mock.calls.length > 0)).toEqual([true, false]);
  second.abort('second');
  expect(await next).toBe('second');
});
