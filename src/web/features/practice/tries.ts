// How each puzzle has gone, by the puzzle's key.
import { isDay } from '../../../club/day.ts';
import type { Tries } from '../../../history/puzzles.ts';
import { localStore, versioned } from '../../platform/local-store.ts';

const VERSION = 1;
/** Years of daily tries. */
const MOST_TRIES = 1000;

export const PUZZLE_KEY = /^\d{1,10}-\d-(\d{1,2}|swap)$/;

function checkTries(stored: unknown): Tries | null {
  const tries = Object.entries(Object(stored));
  const isSound = tries.every(([day, isRight]) => isDay(day) && typeof isRight === 'boolean');
  return isSound && tries.length > 0 && tries.length <= MOST_TRIES ? (stored as Tries) : null;
}

export const puzzleTries = localStore('stikk.puzzle.', versioned(VERSION, 'tries', checkTries));

export function allTries(): Record<string, Tries> {
  const kept = [...puzzleTries.records.get()];
  return Object.fromEntries(kept.flatMap(([key, { value }]) => (value ? [[key, value]] : [])));
}

/** A day's first answer stands. */
export function addTries(key: string, tries: Tries): void {
  puzzleTries.change(key, (known) => ({ ...tries, ...known }));
}
