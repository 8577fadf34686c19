// The installed app: its updates, and whether it has a connection.

import { registerSW } from 'virtual:pwa-register';
import { atom } from 'nanostores';

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** Takes the new version and reloads; null while there is none. */
export const pendingUpdate = atom<(() => void) | null>(null);

function reload(): void {
  window.location.reload();
}

/** Does nothing on plain HTTP, where browsers have no service workers. */
export function watchForUpdates(): void {
  registerSW({
    onRegisteredSW(_url: string, registration?: ServiceWorkerRegistration): void {
      // An installed app may stay open for weeks. A check that fails offline is simply repeated.
      setInterval(() => registration?.update().catch(() => {}), CHECK_EVERY_MS);
    },
    onNeedRefresh: () => pendingUpdate.set(takeUpdate),
    // Another tab may have taken the update, and this one may be in mid-match: never reload unasked.
    onNeedReload: () => pendingUpdate.set(reload),
  });
}

async function takeUpdate(): Promise<void> {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return reload();
  waiting.addEventListener('statechange', () => {
    if (waiting.state === 'activated') reload();
  });
  waiting.postMessage({ type: 'SKIP_WAITING' });
}

export const isOnline = atom(navigator.onLine);

window.addEventListener('online', () => isOnline.set(true));
window.addEventListener('offline', () => isOnline.set(false));
