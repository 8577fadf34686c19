import { useEffect, useRef, useState } from 'react';

/** True once `condition` has held for a while, so that a passing state never flickers by. */
export function useLasting(condition: boolean, milliseconds: number): boolean {
  const [hasLasted, setHasLasted] = useState(false);
  useEffect(() => {
    if (!condition) return;
    const timer = setTimeout(() => setHasLasted(true), milliseconds);
    return () => {
      clearTimeout(timer);
      setHasLasted(false);
    };
  }, [condition, milliseconds]);
  return condition && hasLasted;
}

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
