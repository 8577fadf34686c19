// Orders the states of a club's pad, wherever and however late they are seen.
import type { Pad } from './pad.ts';

/** Revisions count seconds from here, which lets a database keep them as plain integers. */
const FIRST_MOMENT = Date.UTC(2025, 0);

/**
 * Going by the clock, the copy that was changed last wins when a pad is on two devices. A clock
 * that is set back still gives a higher number.
 */
export function revised(pad: Pad, now: number): Pad {
  if (pad.club === null) return pad;
  const byClock = Math.floor((now - FIRST_MOMENT) / 1000);
  return { ...pad, revision: Math.max(byClock, (pad.revision ?? 0) + 1) };
}

export function msSince(revision: number, now: number): number {
  return Math.max(0, now - FIRST_MOMENT - revision * 1000);
}
