import {
  LAST_WIDTH,
  MOVE_COUNT,
  MOVE_LIST_WORDS,
  MOVE_LISTS,
  SCORES,
  STATE_LIST,
  WEIGHTS,
} from './frame.ts';
import compiled from './kernel.json' with { type: 'json' };
import { type Shape, tablesOf, type WeightTable } from './shape.ts';
import { COARSENING, LINK_ONE, SCORE_ONE, SUM_ONE } from './units.ts';

/** Node and browsers both have these, though the types of neither are at hand here. */
declare function atob(base64: string): string;
declare const WebAssembly: {
  Memory: new (size: { initial: number }) => { buffer: ArrayBuffer };
  Module: new (binary: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: unknown };
};

const WORDS_A_PAGE = 16_384;

/** What does a net's sums. */
export interface Kernel {
  readonly memory: ArrayBuffer;
  score(frame: number): void;
}

export type MakeKernel<Made extends Kernel = Kernel> = (shape: Shape, words: number) => Made;

interface Exports {
  configure(stateRows: number, stateWidth: number, moveRows: number, moveWidth: number): void;
}

export function instantiate<Made extends Kernel>(binary: Uint8Array): MakeKernel<Made> {
  return ({ stateRows, stateWidth, moveRows, moveWidth }, words) => {
    const memory = new WebAssembly.Memory({ initial: Math.ceil(words / WORDS_A_PAGE) });
    const instance = new WebAssembly.Instance(new WebAssembly.Module(binary), { env: { memory } });
    const exports = instance.exports as Exports & Made;
    exports.configure(stateRows, stateWidth, moveRows, moveWidth);
    return { ...exports, memory: memory.buffer };
  };
}

/** Throws where WebAssembly or its SIMD is missing or forbidden. */
export function simdKernel(shape: Shape, words: number): Kernel {
  const binary = Uint8Array.from(atob(compiled.base64), (letter) => letter.charCodeAt(0));
  return instantiate(binary)(shape, words);
}

const LARGEST_SUM = 2 ** 15 - 1;

const saturated = (sum: number): number => Math.max(-LARGEST_SUM - 1, Math.min(sum, LARGEST_SUM));

/** The sums of wasm/score.ts in TypeScript, in the same order, so that both give the same bits. */
export function plainKernel(shape: Shape, wordCount: number): Kernel {
  const memory = new ArrayBuffer(4 * wordCount);
  const words = new Int32Array(memory);
  const floats = new Float32Array(memory);
  const weights = new Int16Array(memory, 4 * WEIGHTS);
  const tables = tablesOf(shape);
  const state = new Int16Array(shape.stateWidth);
  const context = new Int16Array(shape.moveWidth);
  const move = new Int16Array(shape.moveWidth);
  const last = new Int16Array(LAST_WIDTH);

  function addRow(sums: Int16Array, table: WeightTable, row: number, factor: number): void {
    const start = table.start + row * table.width;
    for (let unit = 0; unit < sums.length; unit++) {
      sums[unit] = saturated((sums[unit] as number) + factor * (weights[start + unit] as number));
    }
  }

  function addListed(sums: Int16Array, table: WeightTable, list: number): void {
    for (let item = 1; item <= (words[list] as number); item++) {
      addRow(sums, table, words[list + item] as number, 1);
    }
  }

  function addActive(sums: Int16Array, table: WeightTable, below: Int16Array): void {
    for (let unit = 0; unit < below.length; unit++) {
      const value = saturated((below[unit] as number) + LINK_ONE / 2) >> COARSENING;
      if (value > 0) addRow(sums, table, unit, value);
    }
  }

  function scoreOfMove(list: number): number {
    move.set(context);
    addListed(move, tables.move, list);
    addRow(last.fill(0), tables.bias, 0, 1);
    addActive(last, tables.last, move);
    let score = 0;
    for (let unit = 0; unit < LAST_WIDTH; unit++) {
      score += Math.max(last[unit] as number, 0) * (weights[tables.score.start + unit] as number);
    }
    return score / (SUM_ONE * SCORE_ONE);
  }

  function score(frame: number): void {
    addListed(state.fill(0), tables.state, frame + STATE_LIST);
    addActive(context.fill(0), tables.context, state);
    for (let index = 0; index < (words[frame + MOVE_COUNT] as number); index++) {
      floats[frame + SCORES + index] = scoreOfMove(frame + MOVE_LISTS + index * MOVE_LIST_WORDS);
    }
  }

  return { memory, score };
}
