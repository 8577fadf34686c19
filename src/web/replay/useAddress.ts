import { useEffect } from 'react';
import { type DealLink, pathOf } from './link.ts';

/** Safari throws when the address is changed too often. */
const SETTLE_MS = 250;

export function writeAddress(link: DealLink): void {
  history.replaceState(history.state, '', pathOf(link));
}

/** Keeps the moment in the address, so that a reload stays there. */
export function useAddress(link: DealLink): void {
  useEffect(() => {
    const timer = setTimeout(() => writeAddress(link), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [link]);
}
