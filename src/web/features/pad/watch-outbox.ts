import { hasServer } from '../../platform/addresses.ts';
import { knownClubs } from '../club/data/known-clubs.ts';
import { waitingResults } from './parcels.ts';

const RETRY_EVERY_MS = 30_000;

/** The code that sends is fetched only where there may be something to send. */
function tryToSend(): void {
  if (hasServer() && knownClubs.get().some(({ editKey }) => editKey)) {
    import('./reporting.ts').then(({ reportPads }) => reportPads()).catch(() => {});
  }
  if (waitingResults.get() === 0) return;
  import('./outbox.ts').then(({ sendWaiting }) => sendWaiting()).catch(() => {});
}

export function watchOutbox(): void {
  window.addEventListener('online', tryToSend);
  setInterval(tryToSend, RETRY_EVERY_MS);
  tryToSend();
}
