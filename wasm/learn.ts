// AssemblyScript, for training only: the way back through `score`, and a step of the optimiser.
import {
  ACTIVE_VALUES,
  ACTIVE_WORDS,
  LAST_SUMS,
  LAST_WIDTH,
  MOVE_ACTIVE,
  MOVE_COUNT,
  MOVE_LIST_WORDS,
  MOVE_LISTS,
  SCORES,
  STATE_ACTIVE,
  STATE_LIST,
} from '../src/net/frame';
import {
  contextTable,
  lastBias,
  lastTable,
  moveTable,
  moveWidth,
  ROW_BYTES,
  SPARE,
  STATE_TABLE,
  scoreRow,
  stateWidth,
  sumOfLanes,
} from './layers';

export { configure, score } from './forward';

// How the goal changes with the sums of each layer.
const LAST_SLOPES = SPARE;
const SLOPES = SPARE + ROW_BYTES;
const CONTEXT_SLOPES = SPARE + 2 * ROW_BYTES;
/** A vector for each unit, whose lanes add up to its slope. They are zero between uses. */
const LANES = SPARE + 3 * ROW_BYTES;

/** What an active unit costs. The fewer are active, the faster the net. */
let thrift: f32 = 0;

export function setThrift(cost: f32): void {
  thrift = cost;
}

function addTo(at: i32, value: v128): void {
  v128.store(at, f32x4.add(v128.load(at), value));
}

function clear(start: i32, width: i32): void {
  for (let at = 0; at < 4 * width; at += 16) v128.store(start + at, f32x4.splat(0));
}

/** Adds `slopes` to each listed row. */
function addToRows(table: i32, width: i32, list: i32, slopes: i32): void {
  const stride = 4 * width;
  const end = list + 4 * load<i32>(list);
  for (let at = 0; at < stride; at += 128) {
    const a = v128.load(slopes + at, 0);
    const b = v128.load(slopes + at, 16);
    const c = v128.load(slopes + at, 32);
    const d = v128.load(slopes + at, 48);
    const e = v128.load(slopes + at, 64);
    const f = v128.load(slopes + at, 80);
    const g = v128.load(slopes + at, 96);
    const h = v128.load(slopes + at, 112);
    for (let item = list; item < end; item += 4) {
      const row = table + at + stride * load<i32>(item, 4);
      v128.store(row, f32x4.add(v128.load(row, 0), a), 0);
      v128.store(row, f32x4.add(v128.load(row, 16), b), 16);
      v128.store(row, f32x4.add(v128.load(row, 32), c), 32);
      v128.store(row, f32x4.add(v128.load(row, 48), d), 48);
      v128.store(row, f32x4.add(v128.load(row, 64), e), 64);
      v128.store(row, f32x4.add(v128.load(row, 80), f), 80);
      v128.store(row, f32x4.add(v128.load(row, 96), g), 96);
      v128.store(row, f32x4.add(v128.load(row, 112), h), 112);
    }
  }
}

/**
 * Adds to the gradient of a table between two layers, and to `SLOPES` for the layer below it.
 * A unit that was not active has no part in either.
 */
function passBack(table: i32, width: i32, active: i32, slopes: i32, toGradient: i32): void {
  const stride = 4 * width;
  const end = active + 4 * load<i32>(active);
  for (let at = 0; at < stride; at += 64) {
    const a = v128.load(slopes + at, 0);
    const b = v128.load(slopes + at, 16);
    const c = v128.load(slopes + at, 32);
    const d = v128.load(slopes + at, 48);
    for (let item = active; item < end; item += 4) {
      const unit = load<i32>(item, 4);
      const row = table + at + stride * unit;
      const sum = f32x4.add(
        f32x4.add(f32x4.mul(v128.load(row, 0), a), f32x4.mul(v128.load(row, 16), b)),
        f32x4.add(f32x4.mul(v128.load(row, 32), c), f32x4.mul(v128.load(row, 48), d)),
      );
      addTo(LANES + 16 * unit, sum);
      const value = v128.load32_splat(item, 4 * ACTIVE_VALUES);
      const gradient = row + toGradient;
      v128.store(gradient, f32x4.add(v128.load(gradient, 0), f32x4.mul(value, a)), 0);
      v128.store(gradient, f32x4.add(v128.load(gradient, 16), f32x4.mul(value, b)), 16);
      v128.store(gradient, f32x4.add(v128.load(gradient, 32), f32x4.mul(value, c)), 32);
      v128.store(gradient, f32x4.add(v128.load(gradient, 48), f32x4.mul(value, d)), 48);
    }
  }
  for (let item = active; item < end; item += 4) {
    const unit = load<i32>(item, 4);
    store<f32>(SLOPES + 4 * unit, sumOfLanes(v128.load(LANES + 16 * unit)) - thrift);
    v128.store(LANES + 16 * unit, f32x4.splat(0));
  }
}

function learnMove(frame: i32, move: i32, toGradient: i32): void {
  const zero = f32x4.splat(0);
  const slope = v128.load32_splat(frame + 4 * (SCORES + move));
  const lastSums = frame + 4 * (LAST_SUMS + move * LAST_WIDTH);
  for (let at = 0; at < 4 * LAST_WIDTH; at += 16) {
    const sums = v128.load(lastSums + at);
    const slopes = v128.and(f32x4.mul(slope, v128.load(scoreRow + at)), f32x4.gt(sums, zero));
    v128.store(LAST_SLOPES + at, slopes);
    addTo(lastBias + toGradient + at, slopes);
    addTo(scoreRow + toGradient + at, f32x4.mul(slope, f32x4.pmax(sums, zero)));
  }

  const active = frame + 4 * (MOVE_ACTIVE + move * ACTIVE_WORDS);
  const list = frame + 4 * (MOVE_LISTS + move * MOVE_LIST_WORDS);
  clear(SLOPES, moveWidth);
  passBack(lastTable, LAST_WIDTH, active, LAST_SLOPES, toGradient);
  addToRows(moveTable + toGradient, moveWidth, list, SLOPES);
  for (let at = 0; at < 4 * moveWidth; at += 16) addTo(CONTEXT_SLOPES + at, v128.load(SLOPES + at));
}

/** The frame's scores must have been replaced by the goal's slope for each. */
export function learn(frameWord: i32, gradientWord: i32): void {
  const frame = 4 * frameWord;
  const toGradient = 4 * gradientWord - STATE_TABLE;
  clear(CONTEXT_SLOPES, moveWidth);
  for (let move = load<i32>(frame, 4 * MOVE_COUNT) - 1; move >= 0; move--) {
    if (load<f32>(frame + 4 * (SCORES + move)) !== 0) learnMove(frame, move, toGradient);
  }
  const state = frame + 4 * STATE_ACTIVE;
  clear(SLOPES, stateWidth);
  passBack(contextTable, moveWidth, state, CONTEXT_SLOPES, toGradient);
  addToRows(STATE_TABLE + toGradient, stateWidth, frame + 4 * STATE_LIST, SLOPES);
}

/**
 * RMSProp, uphill, with weight decay. The running squares follow the gradient in memory, and are
 * never below `least`.
 */
export function step(
  gradientWord: i32,
  count: i32,
  rate: f32,
  forgetting: f32,
  decay: f32,
  least: f32,
): void {
  const floor = f32x4.splat(least);
  for (let at = 0; at < 4 * count; at += 16) {
    const gradientAt = 4 * gradientWord + at;
    const squareAt = gradientAt + 4 * count;
    const gradient = v128.load(gradientAt);
    const latest = f32x4.add(f32x4.mul(gradient, gradient), floor);
    const before = v128.load(squareAt);
    const square = f32x4.add(before, f32x4.mul(f32x4.splat(forgetting), f32x4.sub(latest, before)));
    const shrinking = f32x4.mul(f32x4.splat(decay), v128.load(STATE_TABLE + at));
    const change = f32x4.sub(f32x4.div(gradient, f32x4.sqrt(square)), shrinking);
    const weight = f32x4.add(v128.load(STATE_TABLE + at), f32x4.mul(f32x4.splat(rate), change));
    // The whole numbers of a shipped net have no room for a larger weight.
    v128.store(STATE_TABLE + at, f32x4.pmax(f32x4.pmin(weight, f32x4.splat(1)), f32x4.splat(-1)));
    v128.store(squareAt, square);
    v128.store(gradientAt, f32x4.splat(0));
  }
}
