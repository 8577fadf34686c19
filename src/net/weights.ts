// Weights as they are shipped: six bits, and so one letter, for each.
import { WEIGHTS } from './frame.ts';
import type { MakeKernel } from './kernel.ts';
import { Net } from './net.ts';
import { type Shape, tablesOf, type WeightTables } from './shape.ts';
import { LINK_ONE, SCORE_ONE, SUM_ONE } from './units.ts';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+';
const MIDDLE = 31;
/** A row begins with two letters for the size of its steps, in these units. */
const STEP_UNIT = 2 ** -14;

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
  const units = Math.max(1, Math.ceil(largest / MIDDLE / STEP_UNIT));
  if (!(units < LETTERS.length ** 2)) throw new RangeError(`The weight ${largest} is too large`);
  const step = [Math.floor(units / LETTERS.length), units % LETTERS.length];
  const values = [...row].map((weight) => MIDDLE + Math.round(weight / units / STEP_UNIT));
  return [...step, ...values].map((value) => LETTERS[value]).join('');
}

export function pack(net: ExactNet): PackedNet {
  return { shape: net.shape, rows: rowsOf(net).map(packRow) };
}

/** What 1 is in each table, and the largest weight at which no product or score overflows. */
const SCALES: Record<keyof WeightTables, readonly [one: number, largest: number]> = {
  state: [SUM_ONE, 15],
  context: [LINK_ONE, 1],
  move: [SUM_ONE, 15],
  last: [LINK_ONE, 1],
  bias: [SUM_ONE, 15],
  score: [SCORE_ONE, 2],
};

const VALUES = new Int8Array(128);
for (const [value, letter] of [...LETTERS].entries()) VALUES[letter.charCodeAt(0)] = value;

function unpackRow(row: string): number[] {
  const valueAt = (place: number): number => VALUES[row.charCodeAt(place)] as number;
  const step = (valueAt(0) * LETTERS.length + valueAt(1)) * STEP_UNIT;
  return Array.from({ length: row.length - 2 }, (_, place) => (valueAt(place + 2) - MIDDLE) * step);
}

export function unpack({ shape, rows }: PackedNet, makeKernel?: MakeKernel): Net {
  const net = new Net(shape, makeKernel);
  const weights = new Int16Array(net.kernel.memory, 4 * WEIGHTS);
  const left = [...rows];
  let next = 0;
  for (const [name, table] of Object.entries(tablesOf(shape))) {
    const [one, largest] = SCALES[name as keyof WeightTables];
    for (const row of left.splice(0, table.rows)) {
      for (const weight of unpackRow(row)) {
        weights[next++] = Math.round(one * Math.max(-largest, Math.min(weight, largest)));
      }
    }
  }
  return net;
}
