import { useCallback } from 'react';
import { useFetched } from '../../ui/requests.tsx';

/** Null while the coach thinks, or is not asked. A failure must not cost the screen around it. */
export function useCoach<Value>(ask: (() => Promise<Value>) | null): Value | 'failed' | null {
  return useFetched(useCallback(async () => ask?.().catch(() => 'failed' as const) ?? null, [ask]));
}
