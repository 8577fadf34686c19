import { useCallback, useEffect, useState } from 'react';
import { type Day, localDay } from '../../../club/day.ts';
import type { Puzzle } from '../../../history/puzzles.ts';
import { askHistory } from '../../platform/services.ts';
import { useFetched } from '../../ui/requests.tsx';
import { allTries } from './tries.ts';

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

/** Null while they are fetched. */
export function usePuzzles(day: Day): Puzzle[] | null {
  return useFetched(
    useCallback(() => askHistory((history) => history.puzzles(allTries(), day)), [day]),
  );
}
