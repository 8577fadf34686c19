// AssemblyScript. `npm run kernel` compiles it into src/net/kernel.json.
// It scores with 16-bit whole numbers, eight to a vector. src/net/kernel.ts does the same sums in
// TypeScript, and must give the same bits. Addresses are in bytes.
import {
  LAST_WIDTH,
  MOVE_COUNT,
  MOVE_LIST_WORDS,
  MOVE_LISTS,
  SCORES,
  STATE_LIST,
  WEIGHTS,
  WIDEST,
} from '../src/net/frame';
import { COARSENING, LINK_ONE, SCORE_ONE, SUM_ONE } from '../src/net/units';

const ZEROS = 0;
const CONTEXT = 2 * WIDEST;
/** The values of a layer's units. */
const VALUES = 4 * WIDEST;
/** Those of them that are above zero, by their place among the values. */
const ACTIVE = 6 * WIDEST;
const LAST_SUMS = 7 * WIDEST + 16;
/** For each byte, the places of its bits that are set. */
const PLACES = 8 * WIDEST;
const ONE_IN_EACH_BYTE = <i64>0x01010101 * 0x100000001;
const STATE_TABLE = 4 * WEIGHTS;
/** The units that four vectors hold. A layer's width is a multiple of it. */
const BLOCK = 32;

let stateWidth = 0;
let moveWidth = 0;
let contextTable = 0;
let moveTable = 0;
let lastTable = 0;
let lastBias = 0;

export function configure(stateRows: i32, stateUnits: i32, moveRows: i32, moveUnits: i32): void {
  stateWidth = stateUnits;
  moveWidth = moveUnits;
  contextTable = STATE_TABLE + 2 * stateRows * stateWidth;
  moveTable = contextTable + 2 * stateWidth * moveWidth;
  lastTable = moveTable + 2 * moveRows * moveWidth;
  lastBias = lastTable + 2 * moveWidth * LAST_WIDTH;
  for (let bits = 0; bits < 256; bits++) {
    let at = PLACES + 8 * bits;
    for (let rest = bits; rest !== 0; rest &= rest - 1) store<u8>(at++, ctz(rest));
  }
}

function valuesOf(sums: v128): v128 {
  return i16x8.shr_s(i16x8.add_sat_s(sums, i16x8.splat(<i16>(LINK_ONE / 2))), COARSENING);
}

function aboveZero(low: v128, high: v128): i32 {
  return i8x16.bitmask(i8x16.gt_s(i8x16.narrow_i16x8_s(low, high), i8x16.splat(0)));
}

/** Adds the listed rows to `start` and fills `VALUES`. Gives the end of the list in `ACTIVE`. */
function firstLayer(start: i32, table: i32, width: i32, list: i32): i32 {
  const stride = 2 * width;
  const end = list + 4 * load<i32>(list);
  let active = ACTIVE;
  for (let at = 0; at < stride; at += 2 * BLOCK) {
    let a = v128.load(start + at, 0);
    let b = v128.load(start + at, 16);
    let c = v128.load(start + at, 32);
    let d = v128.load(start + at, 48);
    for (let item = list; item < end; item += 4) {
      const row = table + at + stride * load<i32>(item, 4);
      a = i16x8.add_sat_s(a, v128.load(row, 0));
      b = i16x8.add_sat_s(b, v128.load(row, 16));
      c = i16x8.add_sat_s(c, v128.load(row, 32));
      d = i16x8.add_sat_s(d, v128.load(row, 48));
    }
    a = valuesOf(a);
    b = valuesOf(b);
    c = valuesOf(c);
    d = valuesOf(d);
    v128.store(at, a, VALUES);
    v128.store(at, b, VALUES + 16);
    v128.store(at, c, VALUES + 32);
    v128.store(at, d, VALUES + 48);
    const above = aboveZero(a, b) | (aboveZero(c, d) << 16);
    const first = at >> 1;
    active = listEight(active, above & 255, first);
    active = listEight(active, (above >> 8) & 255, first + 8);
    active = listEight(active, (above >> 16) & 255, first + 16);
    active = listEight(active, above >>> 24, first + 24);
  }
  return active;
}

/** Without a branch, which the processor would guess wrongly. It writes eight, and keeps some. */
function listEight(end: i32, above: i32, first: i32): i32 {
  store<i64>(end, load<i64>(8 * above, PLACES) + <i64>first * ONE_IN_EACH_BYTE);
  return end + popcnt(above);
}

/** Adds to `start` the row of each active unit, times its value. Most units are not active. */
function nextLayer(out: i32, start: i32, table: i32, width: i32, end: i32): void {
  const stride = 2 * width;
  for (let at = 0; at < stride; at += 2 * BLOCK) {
    let a = v128.load(start + at, 0);
    let b = v128.load(start + at, 16);
    let c = v128.load(start + at, 32);
    let d = v128.load(start + at, 48);
    for (let item = ACTIVE; item < end; item++) {
      const unit = <i32>load<u8>(item);
      const row = table + at + stride * unit;
      const value = v128.load16_splat(2 * unit, VALUES);
      a = i16x8.add_sat_s(a, i16x8.mul(value, v128.load(row, 0)));
      b = i16x8.add_sat_s(b, i16x8.mul(value, v128.load(row, 16)));
      c = i16x8.add_sat_s(c, i16x8.mul(value, v128.load(row, 32)));
      d = i16x8.add_sat_s(d, i16x8.mul(value, v128.load(row, 48)));
    }
    v128.store(out + at, a, 0);
    v128.store(out + at, b, 16);
    v128.store(out + at, c, 32);
    v128.store(out + at, d, 48);
  }
}

function lastScore(): f32 {
  const zero = i16x8.splat(0);
  let lanes = zero;
  for (let at = 0; at < 2 * LAST_WIDTH; at += 16) {
    const values = i16x8.max_s(v128.load(at, LAST_SUMS), zero);
    lanes = i32x4.add(lanes, i32x4.dot_i16x8_s(values, v128.load(lastBias + at, 2 * LAST_WIDTH)));
  }
  const low = i32x4.extract_lane(lanes, 0) + i32x4.extract_lane(lanes, 1);
  return (
    <f32>(low + i32x4.extract_lane(lanes, 2) + i32x4.extract_lane(lanes, 3)) /
    <f32>(SUM_ONE * SCORE_ONE)
  );
}

export function score(frameWord: i32): void {
  const frame = 4 * frameWord;
  const state = firstLayer(ZEROS, STATE_TABLE, stateWidth, frame + 4 * STATE_LIST);
  nextLayer(CONTEXT, ZEROS, contextTable, moveWidth, state);
  const moves = load<i32>(frame, 4 * MOVE_COUNT);
  for (let move = 0; move < moves; move++) {
    const list = frame + 4 * (MOVE_LISTS + move * MOVE_LIST_WORDS);
    const active = firstLayer(CONTEXT, moveTable, moveWidth, list);
    nextLayer(LAST_SUMS, lastBias, lastTable, LAST_WIDTH, active);
    store<f32>(frame + 4 * (SCORES + move), lastScore());
  }
}
