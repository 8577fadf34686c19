import compiled from './kernel.json' with { type: 'json' };
import type { Shape } from './shape.ts';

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
