import { useCallback, useEffect, useState } from 'react';
import { useCrash } from '../ui/useCrash.ts';
import { askHistory } from './client.ts';
import { gatherSolo, gatherTables } from './feed.ts';
import type { Listing } from './service.ts';

/** The history, null while it is fetched, and a way to read it anew. */
export function useHistory(): [Listing | null, () => Promise<void>] {
  const crash = useCrash();
  const [listing, setListing] = useState<Listing | null>(null);
  const refresh = useCallback(
    () => askHistory((history) => history.list()).then(setListing, crash),
    [crash],
  );
  useEffect(() => {
    // The server may be slow or out of reach, so the page does not wait for it.
    gatherSolo().then(refresh).then(gatherTables).then(refresh).catch(crash);
  }, [refresh, crash]);
  return [listing, refresh];
}
