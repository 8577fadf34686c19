import { Features } from './features.ts';
import { FRAME_WORDS, SCORES, WEIGHTS } from './frame.ts';
import { type Kernel, type MakeKernel, plainKernel, simdKernel } from './kernel.ts';
import { type Shape, weightCount } from './shape.ts';

function fastestKernel(shape: Shape, words: number): Kernel {
  try {
    return simdKernel(shape, words);
  } catch {
    return plainKernel(shape, words);
  }
}

/** Call `begin`, describe the state and each move, call `score`, and read `scoreOf`. */
export class Net<Made extends Kernel = Kernel> {
  readonly shape: Shape;
  readonly kernel: Made;
  readonly floats: Float32Array;
  /** Where in memory the evaluation lies. Only training moves it, to keep several. */
  frame: number;
  readonly #features: Features;

  constructor(shape: Shape, makeKernel = fastestKernel as MakeKernel<Made>, spareWords = 0) {
    this.shape = shape;
    this.frame = WEIGHTS + weightCount(shape);
    this.kernel = makeKernel(shape, this.frame + FRAME_WORDS + spareWords);
    this.floats = new Float32Array(this.kernel.memory);
    this.#features = new Features(new Int32Array(this.kernel.memory));
  }

  begin(): Features {
    this.#features.beginState(this.frame);
    return this.#features;
  }

  score(): void {
    this.#features.finish();
    this.kernel.score(this.frame);
  }

  scoreOf(move: number): number {
    return this.floats[this.frame + SCORES + move] as number;
  }
}
