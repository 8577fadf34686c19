import { setTimeout } from 'node:timers/promises';

/** Under load, so long a pause makes for fewer and larger groups. A lone caller never waits. */
const GATHER_MS = 5;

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
): (item: Item) => Promise<Value> {
  const waiting: Waiting<Item, Value>[] = [];
  let isRunning = false;

  async function runAll(): Promise<void> {
    while (waiting.length > 0) {
      const group = waiting.splice(0, most);
      try {
        const values = await run(group.map(({ item }) => item));
        for (const [index, { resolve }] of group.entries()) resolve(values[index] as Value);
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
      if (group.length > 1 && waiting.length < most) await setTimeout(GATHER_MS);
    }
    isRunning = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      if (!isRunning) setImmediate(runAll);
      isRunning = true;
    });
}
