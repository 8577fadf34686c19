import { setTimeout } from 'node:timers/promises';

/** While a crowd is calling, so long a pause makes for fewer and larger groups. */
const GATHER_MS = 35;
/** So many callers within so long are a crowd. A few never wait, however often they call. */
const CROWD = { callers: 8, ms: 100 };

interface Waiting<Item, Value> {
  readonly item: Item;
  resolve(value: Value): void;
  reject(error: unknown): void;
}

/**
 * Gathers the calls that arrive while one group is under way into the next. A disk syncs only a
 * few hundred times a second, however much each sync carries. `run` gives a value for each item.
 */
export function grouped<Item, Value>(
  most: number,
  run: (items: readonly Item[]) => Promise<readonly Value[]>,
  callerOf: (item: Item) => string,
): (item: Item) => Promise<Value> {
  const callers = new Set<string>();
  let [countedSince, crowdUntil] = [0, 0];
  const waiting: Waiting<Item, Value>[] = [];
  let isRunning = false;

  function count(caller: string): void {
    const now = performance.now();
    if (now - countedSince > CROWD.ms) {
      callers.clear();
      countedSince = now;
    }
    if (callers.add(caller).size >= CROWD.callers) crowdUntil = now + 2 * CROWD.ms;
  }

  async function runAll(): Promise<void> {
    while (waiting.length > 0) {
      const began = performance.now();
      const group = waiting.splice(0, most);
      try {
        const values = await run(group.map(({ item }) => item));
        for (const [index, { resolve }] of group.entries()) resolve(values[index] as Value);
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
      // The time that the group itself took has gathered too.
      const left = began + GATHER_MS - performance.now();
      if (began < crowdUntil && left > 0 && waiting.length < most) await setTimeout(left);
    }
    isRunning = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      count(callerOf(item));
      waiting.push({ item, resolve, reject });
      if (!isRunning) setImmediate(runAll);
      isRunning = true;
    });
}
