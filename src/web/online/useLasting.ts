import { useEffect, useState } from 'react';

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
