import { atom } from 'nanostores';

/** False from when the page is left until it comes back from the back/forward cache. */
export const isPageHere = atom(true);

const IS_WORKER = 'WorkerGlobalScope' in globalThis;

export async function untilPageIsHere(): Promise<void> {
  while (!isPageHere.get()) {
    await new Promise<void>((resolve) => {
      const stop = isPageHere.listen(() => {
        stop();
        resolve();
      });
    });
  }
}

function reloadWhenHere(): void {
  if (IS_WORKER) postMessage({ wantsReload: true });
  else void untilPageIsHere().then(() => location.reload());
}

/** A page that was frozen at once hears of a failed fetch only after its return. */
const JUST_RETURNED_MS = 3000;
let returnedAt = Number.NEGATIVE_INFINITY;
isPageHere.listen((isHere) => {
  if (isHere) returnedAt = performance.now();
});

/**
 * For a failure that may be a missing script. WebKit calls off every fetch of a page that is being
 * left, and neither a page nor a worker tries a failed script again.
 */
export function reloadOnReturn(): void {
  if (performance.now() - returnedAt < JUST_RETURNED_MS) reloadWhenHere();
  else isPageHere.listen((isHere) => isHere && reloadWhenHere());
}

/** A worker gets no `pagehide` of its own. Returns a way to stop telling it. */
export function sharePresence(worker: Worker): () => void {
  worker.addEventListener('message', ({ data }) => data?.wantsReload && reloadWhenHere());
  return isPageHere.listen((isHere) => worker.postMessage({ isPageHere: isHere }));
}

/** Ends this worker, if it is one. Its page is then loaded anew, should it come back. */
export function endWorker(): void {
  if (!IS_WORKER) return;
  reloadWhenHere();
  close();
}

if (IS_WORKER) {
  addEventListener('message', ({ data }) => {
    if (typeof data?.isPageHere === 'boolean') isPageHere.set(data.isPageHere);
  });
} else if ('document' in globalThis) {
  addEventListener('pagehide', () => isPageHere.set(false));
  addEventListener('pageshow', () => isPageHere.set(true));
  addEventListener('vite:preloadError', reloadOnReturn);
}
