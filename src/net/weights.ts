// Weights as they are shipped: six bits, and so one letter, for each.
import type { MakeKernel } from './kernel.ts';
import { Net } from './net.ts';
import { type Shape, tablesOf } from './shape.ts';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+';
const MIDDLE = 31;
/** A row begins with two letters for the size of its steps, in these units. */
const STEP_UNIT = 2 ** -14;

export interface PackedNet {
  readonly shape: Shape;
  readonly rows: readonly string[];
}

function rowsOf({ shape, weights }: Net): Float32Array[] {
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

export function pack(net: Net): PackedNet {
  return { shape: net.shape, rows: rowsOf(net).map(packRow) };
}

export function unpack({ shape, rows }: PackedNet, makeKernel?: MakeKernel): Net {
  const values = new Int8Array(128);
  for (const [value, letter] of [...LETTERS].entries()) values[letter.charCodeAt(0)] = value;
  const net = new Net(shape, makeKernel);
  let next = 0;
  for (const row of rows) {
    const valueAt = (place: number): number => values[row.charCodeAt(place)] as number;
    const step = (valueAt(0) * LETTERS.length + valueAt(1)) * STEP_UNIT;
    for (let place = 2; place < row.length; place++) {
      net.weights[next++] = (valueAt(place) - MIDDLE) * step;
    }
  }
  return net;
}
