import type { Random } from '../cards/random.ts';
import { Features } from '../net/features.ts';
import { FRAME_WORDS, SCORES, WEIGHTS } from '../net/frame.ts';
import type { Kernel, MakeKernel } from '../net/kernel.ts';
import { Net } from '../net/net.ts';
import { type Shape, tablesOf, type WeightTable, weightCount } from '../net/shape.ts';

/** More than the decisions of any deal. */
const FRAMES = 72;
const FORGETTING = 0.002;
const WEIGHT_DECAY = 0.02;
const FIRST_FEATURE_SPREAD = 0.12;

/** wasm/learn.ts */
export interface LearningKernel extends Kernel {
  learn(frame: number, gradient: number): void;
  step(gradient: number, count: number, rate: number, forgetting: number, decay: number): void;
}

/** How many rows the features of a state, or of a move, choose among. */
export function rowsOf(describe: (features: Features) => void): number {
  const features = new Features(new Int32Array(FRAME_WORDS));
  features.beginState(0);
  describe(features);
  return features.group;
}

/** A net in training. It keeps an evaluation in each slot until it is known what came of it. */
export class Learner {
  readonly net: Net<LearningKernel>;
  readonly #count: number;
  readonly #firstFrame: number;
  readonly #gradient: number;
  #steps = 0;

  constructor(shape: Shape, makeKernel: MakeKernel<LearningKernel>, random: Random) {
    this.#count = weightCount(shape);
    this.net = new Net(shape, makeKernel, FRAMES * FRAME_WORDS + 2 * this.#count);
    this.#firstFrame = WEIGHTS + this.#count;
    this.#gradient = this.#firstFrame + FRAMES * FRAME_WORDS;
    const { state, context, move, last, score } = tablesOf(shape);
    this.#scatter(state, FIRST_FEATURE_SPREAD, random);
    this.#scatter(move, FIRST_FEATURE_SPREAD, random);
    for (const table of [context, last]) this.#scatter(table, 1 / Math.sqrt(table.rows), random);
    this.#scatter(score, 0.05, random);
  }

  turnToSlot(slot: number): void {
    this.net.frame = this.#firstFrame + slot * FRAME_WORDS;
  }

  /** In place of the move's score: how much the goal gains as the score rises. */
  setSlope(move: number, slope: number): void {
    this.net.floats[this.net.frame + SCORES + move] = slope;
  }

  learn(): void {
    this.net.kernel.learn(this.net.frame, this.#gradient);
  }

  /** Moves the weights by what has been learnt since the last step. */
  step(rate: number): void {
    const forgetting = Math.max(FORGETTING, 1 / ++this.#steps);
    this.net.kernel.step(this.#gradient, this.#count, rate, forgetting, WEIGHT_DECAY);
  }

  #scatter({ start, rows, width }: WeightTable, spread: number, random: Random): void {
    for (let index = start; index < start + rows * width; index++) {
      this.net.weights[index] = spread * Math.sqrt(3) * (random.below(2001) / 1000 - 1);
    }
  }
}

/** Turns the first `count` of `scores` into chances. */
export function softmax(scores: Float64Array, count: number): void {
  let highest = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < count; index++) highest = Math.max(highest, scores[index] as number);
  let sum = 0;
  for (let index = 0; index < count; index++) {
    scores[index] = Math.exp((scores[index] as number) - highest);
    sum += scores[index] as number;
  }
  for (let index = 0; index < count; index++) (scores[index] as number) /= sum;
}
