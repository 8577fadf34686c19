export type Queue = <Value>(step: () => Promise<Value>) => Promise<Value>;

/** Runs steps one at a time, in the order given. A step that fails does not stop the next. */
export function makeQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (step) => {
    const result = last.then(step, step);
    last = result;
    return result;
  };
}
