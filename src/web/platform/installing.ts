// The installed app: the offer to install it, its updates, and its use without a connection.

import { atom } from 'nanostores';
import { FOLDER } from './storage/folder.ts';

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** Takes the new version and reloads; null while there is none. */
export const pendingUpdate = atom<(() => void) | null>(null);

type OfflineUse = 'ready' | 'coming' | 'failed' | 'insecure' | 'refused';

export const offlineUse = atom<OfflineUse>('coming');

function reload(): void {
  window.location.reload();
}

/** An update that fails leaves the earlier version as ready as it was. */
function settleAsFailed(): void {
  if (offlineUse.get() !== 'ready') offlineUse.set('failed');
}

async function register(): Promise<void> {
  const { Workbox } = await import('workbox-window');
  const worker = new Workbox(`${FOLDER}sw.js`);
  worker.addEventListener('waiting', () => {
    pendingUpdate.set(takeUpdate);
    // Another tab may take the update, and this one may be in mid-match: never reload unasked.
    worker.addEventListener('controlling', () => pendingUpdate.set(reload));
  });
  worker.addEventListener('redundant', settleAsFailed);
  // A worker becomes active only once it has stored every file.
  void navigator.serviceWorker.ready.then(({ scope }) => {
    if (new URL(scope).pathname === FOLDER) offlineUse.set('ready');
  });
  worker.addEventListener('activated', () => offlineUse.set('ready'));
  const registration = await worker.register();
  // An installed app may stay open for weeks. A check that fails offline is simply repeated.
  setInterval(() => registration?.update().catch(() => {}), CHECK_EVERY_MS);
}

export function watchForUpdates(): void {
  if (!isSecureContext) offlineUse.set('insecure');
  else if (import.meta.env.DEV || !('serviceWorker' in navigator)) offlineUse.set('refused');
  else register().catch(settleAsFailed);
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

/** Lets the browser install the app; null where it has made no such offer. It serves once. */
export const installOffer = atom<(() => void) | null>(null);
export const wasInstalled = atom(false);

window.addEventListener('beforeinstallprompt', (event) => {
  // The browser's own banner could cover the cards.
  event.preventDefault();
  installOffer.set(() => {
    installOffer.set(null);
    (event as Event & { prompt(): Promise<unknown> }).prompt().catch(() => {});
  });
});
window.addEventListener('appinstalled', () => wasInstalled.set(true));
