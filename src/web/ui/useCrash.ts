import { useCallback, useState } from 'react';

/** Hands a failure from outside rendering to the nearest `CrashGuard`. */
export function useCrash(): (error: unknown) => void {
  const [, fail] = useState<never>();
  return useCallback((error) => {
    fail(() => {
      throw error;
    });
  }, []);
}
