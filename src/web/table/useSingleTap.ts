import { useRef } from 'react';

const DOUBLE_TAP_MS = 500;

/** For a button that stays where it is, so that a double tap does not press it twice. */
export function useSingleTap(press: () => void): () => void {
  const lastTap = useRef(Number.NEGATIVE_INFINITY);
  return () => {
    const isDoubleTap = performance.now() - lastTap.current < DOUBLE_TAP_MS;
    lastTap.current = performance.now();
    if (!isDoubleTap) press();
  };
}
