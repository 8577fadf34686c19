import { useEffect, useState } from 'react';

/** The router announces `pushState`. A screen's own `replaceState` is no new visit. */
const ARRIVALS = ['popstate', 'pushState'];

interface Fragment {
  /** With its `#`, or empty. */
  readonly text: string;
  /** Counts the arrivals, as the same fragment may be come to twice. */
  readonly visit: number;
}

/** The address's fragment as it was on arrival. It is never sent to the server. */
export function useFragment(): Fragment {
  const [fragment, setFragment] = useState({ text: location.hash, visit: 0 });
  useEffect(() => {
    const arrive = (): void =>
      setFragment(({ visit }) => ({ text: location.hash, visit: visit + 1 }));
    for (const type of ARRIVALS) window.addEventListener(type, arrive);
    return () => {
      for (const type of ARRIVALS) window.removeEventListener(type, arrive);
    };
  }, []);
  return fragment;
}
