import { atom } from 'nanostores';

/** False from when the page is left until it comes back from the back/forward cache. */
export const isPageHere = atom(true);

/** A worker gets no `pagehide` of its own. Returns a way to stop telling it. */
export function sharePresence(worker: { postMessage(message: unknown): void }): () => void {
  return isPageHere.listen((isHere) => worker.postMessage({ isPageHere: isHere }));
}

if ('document' in globalThis) {
  addEventListener('pagehide', () => isPageHere.set(false));
  addEventListener('pageshow', () => isPageHere.set(true));
} else if ('WorkerGlobalScope' in globalThis) {
  addEventListener('message', ({ data }) => {
    if (typeof data?.isPageHere === 'boolean') isPageHere.set(data.isPageHere);
  });
}
