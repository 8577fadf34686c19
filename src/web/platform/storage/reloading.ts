// WebKit calls off every fetch of a page that is being left, and keeps the page for "Back". Neither
// a page nor a worker tries a failed script again, so such a page is loaded anew on its return.
import { IS_WORKER, isPageHere } from './presence.ts';

/** The fetches end when the leaving begins, and the next page may be slow to come. */
const BEFORE_LEAVING_MS = 10_000;
/** A page that was frozen at once hears of the failure only after its return. */
const AFTER_RETURN_MS = 3000;

/** A worker tells its page. Times are by `Date.now`, which the two share. */
interface Trouble {
  failedAt: number;
  holdsUnsaved: boolean;
}

const trouble: Trouble = { failedAt: 0, holdsUnsaved: false };
let leftAt = Number.POSITIVE_INFINITY;
let returnedAt = 0;

function isMendedByReload({ failedAt, holdsUnsaved }: Trouble): boolean {
  const cameOfLeaving =
    failedAt > leftAt - BEFORE_LEAVING_MS && failedAt < returnedAt + AFTER_RETURN_MS;
  if (!cameOfLeaving || holdsUnsaved) return false;
  return navigator.onLine || Boolean(navigator.serviceWorker?.controller);
}

function act(): void {
  if (IS_WORKER) postMessage({ trouble });
  else if (isPageHere.get() && isMendedByReload(trouble)) location.reload();
}

/** For any failure that may be a missing script. */
export function noteFailure(): void {
  trouble.failedAt = Date.now();
  act();
}

/** Storage has refused something, which may now live only in this page. */
export function noteUnsaved(): void {
  trouble.holdsUnsaved = true;
  act();
}

export function watchForTrouble(worker: Worker): void {
  worker.addEventListener('error', noteFailure);
  worker.addEventListener('message', ({ data }) => {
    if (!data?.trouble) return;
    trouble.failedAt = Math.max(trouble.failedAt, data.trouble.failedAt);
    trouble.holdsUnsaved ||= data.trouble.holdsUnsaved;
    act();
  });
}

isPageHere.listen((isHere) => {
  if (isHere) returnedAt = Date.now();
  else leftAt = Date.now();
  // A worker tells again, as a message that was on its way may have been lost.
  if (isHere && trouble.failedAt > 0) act();
});

if ('document' in globalThis) addEventListener('vite:preloadError', noteFailure);
