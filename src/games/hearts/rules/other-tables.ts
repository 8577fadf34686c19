// Three or five round the table, which only the score pad knows.
import { at } from '../../../cards/at.ts';
import { PASS_DIRECTIONS, type PassDirection } from './pass.ts';

export type PadPass = PassDirection | 'second-left' | 'second-right';

const PASSES: Readonly<Record<number, readonly PadPass[]>> = {
  3: ['left', 'right', 'none'],
  5: ['left', 'right', 'second-left', 'second-right', 'none'],
};

/** The way of the pass in a deal, counted from 0. */
export function passAmong(players: number, dealIndex: number): PadPass {
  const passes = PASSES[players] ?? PASS_DIRECTIONS;
  return at(passes, dealIndex % passes.length);
}
