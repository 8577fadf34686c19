import { useLocation } from 'wouter';
import { leadsBack } from './addresses.ts';
import { leaveScreen } from './back.ts';

/** Leaves for the screen before this one, or for `fallback` where there is none. */
export function useWayBack(fallback: string): () => void {
  const [, navigate] = useLocation();
  return () => (leadsBack() ? leaveScreen() : navigate(fallback, { replace: true }));
}
