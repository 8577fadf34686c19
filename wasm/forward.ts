// AssemblyScript, for training only: the sums of score.ts in floats, with all that learning needs.
import {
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
  activate,
  CONTEXT,
  contextTable,
  lastBias,
  lastTable,
  moveTable,
  moveWidth,
  STATE_TABLE,
  SUMS,
  scoreRow,
  stateWidth,
  sumActive,
  sumOfLanes,
  sumRows,
  ZEROS,
} from './layers';

export { configure } from './layers';

function scoreOf(lastSums: i32): f32 {
  const zero = f32x4.splat(0);
  let lanes = zero;
  for (let at = 0; at < 4 * LAST_WIDTH; at += 16) {
    const value = f32x4.pmax(v128.load(lastSums + at), zero);
    lanes = f32x4.add(lanes, f32x4.mul(value, v128.load(scoreRow + at)));
  }
  return sumOfLanes(lanes);
}

export function score(frameWord: i32): void {
  const frame = 4 * frameWord;
  const state = frame + 4 * STATE_ACTIVE;
  sumRows(SUMS, ZEROS, STATE_TABLE, stateWidth, frame + 4 * STATE_LIST);
  activate(state, SUMS, stateWidth);
  sumActive(CONTEXT, ZEROS, contextTable, moveWidth, state);

  const moves = load<i32>(frame, 4 * MOVE_COUNT);
  for (let move = 0; move < moves; move++) {
    const list = frame + 4 * (MOVE_LISTS + move * MOVE_LIST_WORDS);
    const active = frame + 4 * (MOVE_ACTIVE + move * ACTIVE_WORDS);
    const lastSums = frame + 4 * (LAST_SUMS + move * LAST_WIDTH);
    sumRows(SUMS, CONTEXT, moveTable, moveWidth, list);
    activate(active, SUMS, moveWidth);
    sumActive(lastSums, lastBias, lastTable, LAST_WIDTH, active);
    store<f32>(frame + 4 * (SCORES + move), scoreOf(lastSums));
  }
}
