import { LAST_WIDTH } from './frame.ts';

/**
 * A net scores moves. The rows of the state's features are summed into one layer, and give a
 * context. Each move adds its own features' rows to that, and two more layers make its score.
 */
export interface Shape {
  readonly stateRows: number;
  readonly stateWidth: number;
  readonly moveRows: number;
  readonly moveWidth: number;
}

export interface WeightTable {
  /** Counted from the first weight. */
  readonly start: number;
  readonly rows: number;
  readonly width: number;
}

export type WeightTables = Record<
  'state' | 'context' | 'move' | 'last' | 'bias' | 'score',
  WeightTable
>;

/** In the order in which the weights lie. */
export function tablesOf({ stateRows, stateWidth, moveRows, moveWidth }: Shape): WeightTables {
  let end = 0;
  function next(rows: number, width: number): WeightTable {
    end += rows * width;
    return { start: end - rows * width, rows, width };
  }
  return {
    state: next(stateRows, stateWidth),
    context: next(stateWidth, moveWidth),
    move: next(moveRows, moveWidth),
    last: next(moveWidth, LAST_WIDTH),
    bias: next(1, LAST_WIDTH),
    score: next(1, LAST_WIDTH),
  };
}

export function weightCount(shape: Shape): number {
  return tablesOf(shape).score.start + LAST_WIDTH;
}
