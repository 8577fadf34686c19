// The app's addresses, and how the browser's history moves among them.
import { useEffect, useState } from 'react';
import { SERVER_MARK } from '../../site/page.ts';
import { folderAddress, type PathParts, pathInQuery, withHashRestored } from '../../site/paths.ts';
import { FOLDER } from './storage/folder.ts';

/** False where the app is plain files on a web host. */
export function hasServer(): boolean {
  return document.documentElement.hasAttribute(SERVER_MARK);
}

/** What the address bar shows for a screen's path, without the host. */
export function addressOf(path: string): string {
  return hasServer() ? path : folderAddress(FOLDER, path);
}

/** A whole link to a screen, for passing on. */
export function linkTo(path: string): string {
  return location.origin + addressOf(path);
}

export function currentPath(): Omit<PathParts, 'hash'> {
  return hasServer() ? location : pathInQuery(location.search);
}

/** Changes the address of the screen that is open, and adds no step for Back. */
export function replacePath(path: string): void {
  history.replaceState(history.state, '', addressOf(path));
}

/** Some messengers turn a link's `#` into `%23`. */
export function mendAddress(): void {
  const meant = withHashRestored(currentPath().pathname);
  if (meant) replacePath(meant);
}

/** Given to `navigate` where "back" is known to lead to the screen that is being left. */
export const LEADS_BACK = { state: { leadsBack: true } };

export function leadsBack(): boolean {
  return history.state?.leadsBack === true;
}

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

export function clubPath(id: string, tab = ''): string {
  return `/club/${encodeURIComponent(id)}${tab && `/${tab}`}`;
}

export const matchPath = (id: string): string => `/match/${encodeURIComponent(id)}`;
export const tablePath = (id: string): string => `/table/${encodeURIComponent(id)}`;
export const padPath = (id: string): string => `/pad/${encodeURIComponent(id)}`;
export const reviewPath = (id: string): string => `/review/${encodeURIComponent(id)}`;
export const ideaPath = (game: string, idea = ''): string => `/ideas/${game}${idea && `/${idea}`}`;
/** The decision that a replay's path opens at, as a puzzle. */
export const puzzlePath = (replay: string): string => replay.replace(/^[^#]*/, '/try');
