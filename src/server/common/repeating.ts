import { setTimeout } from 'node:timers/promises';
import { logFault } from './log.ts';

/** With a pause before each time. Returns the way to stop, which waits for the work under way. */
export function keepRepeating(pauseMs: number, work: () => Promise<void>): () => Promise<void> {
  const stop = new AbortController();
  async function repeat(): Promise<void> {
    while (await setTimeout(pauseMs, true, { signal: stop.signal }).catch(() => false)) {
      await work().catch(logFault);
    }
  }
  const repeating = repeat();
  return () => {
    stop.abort();
    return repeating;
  };
}
