import { useLocation } from 'wouter';
import { leadsBack } from '../../platform/addresses.ts';
import { leaveScreen } from '../../platform/back.ts';

/** Leaves for the screen before this one, or for `fallback` where there is none. */
export function useWayBack(fallback: string): () => void {
  const [, navigate] = useLocation();
  return () => (leadsBack() ? leaveScreen() : navigate(fallback, { replace: true }));
}
