import { useEffect } from 'react';
import { useObserved } from '../../ui/observable.ts';
import { type Club, type LatestChange, latestChange } from '../club.ts';

/** The ids of the parts of the overview that can be jumped to. */
export const PLACES = { count: 'match-count', charts: 'win-charts' } as const;

export function jumpTo(place: keyof typeof PLACES): void {
  const section = document.getElementById(PLACES[place]);
  section?.focus({ preventScroll: true });
  section?.scrollIntoView();
}

let lastShown: LatestChange | null = null;

/** Puts an import's outcome at the top of the screen once, clear of the notice at the bottom. */
export function useJumpAfterImport({ access, data }: Club): void {
  const latest = useObserved(latestChange);
  const isCurrent = latest?.club === access.id && latest.change === data.revision;
  useEffect(() => {
    if (!isCurrent || latest?.deed.type !== 'import' || latest === lastShown) return;
    const frame = requestAnimationFrame(() => {
      lastShown = latest;
      jumpTo('count');
    });
    return () => cancelAnimationFrame(frame);
  }, [isCurrent, latest]);
}
