import { atom } from 'nanostores';

/** False from when the page is left until it comes back from the back/forward cache. */
export const isPageHere = atom(true);

export const IS_WORKER = 'WorkerGlobalScope' in globalThis;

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

/** A worker gets no `pagehide` of its own. Returns a way to stop telling it. */
export function sharePresence(worker: Worker): () => void {
  worker.addEventListener('message', ({ data }) => {
    if (data?.hasEnded) void untilPageIsHere().then(() => location.reload());
  });
  return isPageHere.listen((isHere) => worker.postMessage({ isPageHere: isHere }));
}

/** Ends this worker, if it is one. Its page is then loaded anew, should it come back. */
export function endWorker(): void {
  if (!IS_WORKER) return;
  postMessage({ hasEnded: true });
  close();
}

if (IS_WORKER) {
  addEventListener('message', ({ data }) => {
    if (typeof data?.isPageHere === 'boolean') isPageHere.set(data.isPageHere);
  });
} else if ('document' in globalThis) {
  addEventListener('pagehide', () => isPageHere.set(false));
  addEventListener('pageshow', () => isPageHere.set(true));
}
