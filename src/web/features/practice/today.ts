import { useCallback, useEffect, useState } from 'react';
import { type Day, localDay } from '../../../club/day.ts';
import { askHistory } from '../../platform/services.ts';
import { useFetched } from '../../ui/requests.tsx';
import { type PuzzlePosition, positionIn } from './position.ts';
import { allTries } from './tries.ts';

export interface SetPuzzle {
  readonly key: string;
  readonly position: PuzzlePosition;
}

const GLANCE_MS = 60_000;

/** Follows the calendar, as a phone may keep the page open for days. */
export function useToday(): Day {
  const [today, setToday] = useState(() => localDay(new Date()));
  useEffect(() => {
    const look = (): void => setToday(localDay(new Date()));
    const timer = setInterval(look, GLANCE_MS);
    document.addEventListener('visibilitychange', look);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', look);
    };
  }, []);
  return today;
}

/** A review from a file may point at a moment that is no decision. */
async function fetchPuzzles(day: Day): Promise<SetPuzzle[]> {
  const puzzles = await askHistory((history) => history.puzzles(allTries(), day));
  return puzzles.flatMap(({ key, path }) => {
    const position = positionIn(path);
    return 'value' in position ? { key, position: position.value } : [];
  });
}

/** Null while they are fetched. */
export function usePuzzles(day: Day): SetPuzzle[] | null {
  return useFetched(useCallback(() => fetchPuzzles(day), [day]));
}
