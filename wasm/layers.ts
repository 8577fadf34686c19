// AssemblyScript, for training. Addresses are in bytes, and a layer's width is a multiple of 32.
import { ACTIVE_VALUES, LAST_WIDTH, WEIGHTS, WIDEST } from '../src/net/frame';

export const ROW_BYTES = WIDEST * 4;
export const ZEROS = 0;
export const SUMS = ROW_BYTES;
export const CONTEXT = 2 * ROW_BYTES;
/** Seven more rows are free from here. */
export const SPARE = 3 * ROW_BYTES;

export const STATE_TABLE = WEIGHTS * 4;
export let stateWidth = 0;
export let moveWidth = 0;
export let contextTable = 0;
export let moveTable = 0;
export let lastTable = 0;
export let lastBias = 0;
export let scoreRow = 0;

export function configure(stateRows: i32, stateUnits: i32, moveRows: i32, moveUnits: i32): void {
  stateWidth = stateUnits;
  moveWidth = moveUnits;
  contextTable = STATE_TABLE + 4 * stateRows * stateWidth;
  moveTable = contextTable + 4 * stateWidth * moveWidth;
  lastTable = moveTable + 4 * moveRows * moveWidth;
  lastBias = lastTable + 4 * moveWidth * LAST_WIDTH;
  scoreRow = lastBias + 4 * LAST_WIDTH;
}

// The loops work on four vectors at a time. With eight, V8 runs out of registers.

/** Adds the listed rows to `start`. */
export function sumRows(out: i32, start: i32, table: i32, width: i32, list: i32): void {
  const stride = 4 * width;
  const end = list + 4 * load<i32>(list);
  for (let at = 0; at < stride; at += 64) {
    let a = v128.load(start + at, 0);
    let b = v128.load(start + at, 16);
    let c = v128.load(start + at, 32);
    let d = v128.load(start + at, 48);
    const columns = table + at;
    for (let item = list; item < end; item += 4) {
      const row = columns + stride * load<i32>(item, 4);
      a = f32x4.add(a, v128.load(row, 0));
      b = f32x4.add(b, v128.load(row, 16));
      c = f32x4.add(c, v128.load(row, 32));
      d = f32x4.add(d, v128.load(row, 48));
    }
    v128.store(out + at, a, 0);
    v128.store(out + at, b, 16);
    v128.store(out + at, c, 32);
    v128.store(out + at, d, 48);
  }
}

/** Adds to `start` the row of each active unit, times its value. */
export function sumActive(out: i32, start: i32, table: i32, width: i32, active: i32): void {
  const stride = 4 * width;
  const end = active + 4 * load<i32>(active);
  for (let at = 0; at < stride; at += 64) {
    let a = v128.load(start + at, 0);
    let b = v128.load(start + at, 16);
    let c = v128.load(start + at, 32);
    let d = v128.load(start + at, 48);
    const columns = table + at;
    for (let item = active; item < end; item += 4) {
      const row = columns + stride * load<i32>(item, 4);
      const value = v128.load32_splat(item, 4 * ACTIVE_VALUES);
      a = f32x4.add(a, f32x4.mul(value, v128.load(row, 0)));
      b = f32x4.add(b, f32x4.mul(value, v128.load(row, 16)));
      c = f32x4.add(c, f32x4.mul(value, v128.load(row, 32)));
      d = f32x4.add(d, f32x4.mul(value, v128.load(row, 48)));
    }
    v128.store(out + at, a, 0);
    v128.store(out + at, b, 16);
    v128.store(out + at, c, 32);
    v128.store(out + at, d, 48);
  }
}

/** Lists the units that are above zero. Most are not, and the next layer skips them. */
export function activate(active: i32, sums: i32, width: i32): void {
  const zero = f32x4.splat(0);
  let end = active;
  for (let first = 0; first < width; first += 32) {
    let above = 0;
    for (let lane = 0; lane < 32; lane += 4) {
      above |= i32x4.bitmask(f32x4.gt(v128.load(sums + 4 * (first + lane)), zero)) << lane;
    }
    for (; above !== 0; above &= above - 1) {
      const unit = first + ctz(above);
      store<i32>(end, unit, 4);
      store<i32>(end, load<i32>(sums + 4 * unit), 4 * ACTIVE_VALUES);
      end += 4;
    }
  }
  store<i32>(active, (end - active) >> 2);
}

export function sumOfLanes(lanes: v128): f32 {
  const low = f32x4.extract_lane(lanes, 0) + f32x4.extract_lane(lanes, 1);
  return low + (f32x4.extract_lane(lanes, 2) + f32x4.extract_lane(lanes, 3));
}
