import { waitingResults } from './parcels.ts';

const RETRY_EVERY_MS = 30_000;

/** The code that sends is fetched only when something waits. */
function tryToSend(): void {
  if (waitingResults.get() === 0) return;
  import('./outbox.ts').then(({ sendWaiting }) => sendWaiting()).catch(() => {});
}

export function watchOutbox(): void {
  window.addEventListener('online', tryToSend);
  setInterval(tryToSend, RETRY_EVERY_MS);
  tryToSend();
}
