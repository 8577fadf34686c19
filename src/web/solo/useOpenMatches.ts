import { useEffect, useState } from 'react';
import { useCrash } from '../ui/useCrash.ts';
import { askSolo } from './client.ts';
import type { OpenMatch } from './news.ts';

const LONGEST_WAIT_MS = 700;

/** The unfinished matches, null for at most a moment, and a way to delete one. */
export function useOpenMatches(): [readonly OpenMatch[] | null, (id: string) => void] {
  const crash = useCrash();
  const [matches, setMatches] = useState<readonly OpenMatch[] | null>(null);

  useEffect(() => {
    askSolo((solo) => solo.listOpen()).then(setMatches, crash);
    const timer = setTimeout(() => setMatches((found) => found ?? []), LONGEST_WAIT_MS);
    return () => clearTimeout(timer);
  }, [crash]);

  function remove(id: string): void {
    askSolo((solo) => solo.remove(id).then(() => solo.listOpen())).then(setMatches, crash);
  }

  return [matches, remove];
}
