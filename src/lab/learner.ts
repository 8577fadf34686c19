import type { Random } from '../cards/random.ts';
import { Features } from '../net/features.ts';
import { FRAME_WORDS, SCORES, WEIGHTS } from '../net/frame.ts';
import type { Kernel, MakeKernel } from '../net/kernel.ts';
import { Net } from '../net/net.ts';
import { type Shape, tablesOf, type WeightTable, weightCount } from '../net/shape.ts';
import type { ExactNet } from '../net/weights.ts';

/** One for each suit of each other seat, which is what the guessing net needs. */
const FRAMES = 12;
const FORGETTING = 0.002;
const WEIGHT_DECAY = 0.01;
const FIRST_FEATURE_SPREAD = 0.12;

/** wasm/learn.ts */
export interface LearningKernel extends Kernel {
  setThrift(cost: number): void;
  learn(frame: number, gradient: number): void;
  step(gradient: number, count: number, ...settings: number[]): void;
}

interface Temperament {
  /** What an active unit costs. The fewer are active, the faster the net. */
  readonly thrift: number;
  /** A weight with a smaller gradient than this, squared, takes smaller steps: it is seldom used. */
  readonly leastSquare: number;
}

const PLAIN: Temperament = { thrift: 0, leastSquare: 1e-6 };

/** How many rows the features of a state, or of a move, choose among. */
export function rowsOf(describe: (features: Features) => void): number {
  const features = new Features(new Int32Array(FRAME_WORDS));
  features.beginState(0);
  describe(features);
  return features.group;
}

/** A net in training. It keeps an evaluation in each slot until it is known what came of it. */
export class Learner implements ExactNet {
  readonly shape: Shape;
  readonly weights: Float32Array;
  readonly net: Net<LearningKernel>;
  readonly #count: number;
  readonly #firstFrame: number;
  readonly #gradient: number;
  readonly #leastSquare: number;
  #steps = 0;

  constructor(
    shape: Shape,
    makeKernel: MakeKernel<LearningKernel>,
    random: Random,
    temperament = PLAIN,
  ) {
    this.#leastSquare = temperament.leastSquare;
    this.#count = weightCount(shape);
    this.net = new Net(shape, makeKernel, FRAMES * FRAME_WORDS + 2 * this.#count);
    this.net.kernel.setThrift(temperament.thrift);
    this.#firstFrame = WEIGHTS + this.#count;
    this.shape = shape;
    this.weights = this.net.floats.subarray(WEIGHTS, this.#firstFrame);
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
    this.net.kernel.step(
      this.#gradient,
      this.#count,
      rate,
      forgetting,
      WEIGHT_DECAY,
      this.#leastSquare,
    );
  }

  #scatter({ start, rows, width }: WeightTable, spread: number, random: Random): void {
    for (let index = start; index < start + rows * width; index++) {
      this.weights[index] = spread * Math.sqrt(3) * (random.below(2001) / 1000 - 1);
    }
  }
}
