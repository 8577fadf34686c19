import { useRef } from 'react';

const DOUBLE_TAP_MS = 500;

/** For a button that stays where it is, so that a double tap does not press it twice. */
export function useSingleTap(press: () => void): () => void {
  const lastPress = useRef(Number.NEGATIVE_INFINITY);
  return () => {
    if (performance.now() - lastPress.current < DOUBLE_TAP_MS) return;
    lastPress.current = performance.now();
    press();
  };
}
