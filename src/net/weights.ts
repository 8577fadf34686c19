// Weights as they are shipped: six bits, and so one letter, for each.
import { WEIGHTS } from './frame.ts';
import type { MakeKernel } from './kernel.ts';
import { Net } from './net.ts';
import { type Shape, tablesOf, type WeightTables, weightCount } from './shape.ts';
import { LINK_ONE, SCORE_ONE, SUM_ONE } from './units.ts';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+';
const MIDDLE = 31;
/** A row begins with two letters for the size of its steps, in these units. */
const STEP_UNIT = 2 ** -14;
/** Training keeps every weight within ±1, and packing may add a little. */
const LARGEST = 1.005;

export interface PackedNet {
  readonly shape: Shape;
  readonly rows: readonly string[];
}

/** A net as training leaves it. */
export interface ExactNet {
  readonly shape: Shape;
  readonly weights: Float32Array;
}

function rowsOf({ shape, weights }: ExactNet): Float32Array[] {
  return Object.values(tablesOf(shape)).flatMap(({ start, rows, width }) =>
    Array.from({ length: rows }, (_, row) =>
      weights.subarray(start + row * width).subarray(0, width),
    ),
  );
}

function packRow(row: Float32Array): string {
  const largest = Math.max(...row.map(Math.abs));
  // Beyond it a product overflows, and the two kernels differ.
  if (!(largest <= LARGEST)) throw new RangeError(`The weight ${largest} is too large`);
  const units = Math.max(1, Math.ceil(largest / MIDDLE / STEP_UNIT));
  const step = [Math.floor(units / LETTERS.length), units % LETTERS.length];
  const values = [...row].map((weight) => MIDDLE + Math.round(weight / units / STEP_UNIT));
  return [...step, ...values].map((value) => LETTERS[value]).join('');
}

export function pack(net: ExactNet): PackedNet {
  return { shape: net.shape, rows: rowsOf(net).map(packRow) };
}

/** What 1 is in each table. */
const ONES: Record<keyof WeightTables, number> = {
  state: SUM_ONE,
  context: LINK_ONE,
  move: SUM_ONE,
  last: LINK_ONE,
  bias: SUM_ONE,
  score: SCORE_ONE,
};

const VALUES = new Int8Array(128);
for (const [value, letter] of [...LETTERS].entries()) VALUES[letter.charCodeAt(0)] = value;

export function exactOf({ shape, rows }: PackedNet): ExactNet {
  const weights = new Float32Array(weightCount(shape));
  let next = 0;
  for (const row of rows) {
    const valueAt = (place: number): number => VALUES[row.charCodeAt(place)] as number;
    const step = (valueAt(0) * LETTERS.length + valueAt(1)) * STEP_UNIT;
    for (let place = 2; place < row.length; place++) {
      weights[next++] = (valueAt(place) - MIDDLE) * step;
    }
  }
  return { shape, weights };
}

/** Gives `net` the weights in whole numbers. */
export function roundInto(net: Net, { shape, weights }: ExactNet): void {
  const whole = new Int16Array(net.kernel.memory, 4 * WEIGHTS);
  for (const [name, { start, rows, width }] of Object.entries(tablesOf(shape))) {
    const one = ONES[name as keyof WeightTables];
    for (let index = start; index < start + rows * width; index++) {
      whole[index] = Math.floor(one * (weights[index] as number) + 0.5);
    }
  }
}

export function unpack(packed: PackedNet, makeKernel?: MakeKernel): Net {
  const net = new Net(packed.shape, makeKernel);
  roundInto(net, exactOf(packed));
  return net;
}
