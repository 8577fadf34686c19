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

function takeStock({ active, installing, waiting }: ServiceWorkerRegistration): void {
  // A worker becomes active only once it has stored every file.
  if (active) offlineUse.set('ready');
  else offlineUse.set(installing || waiting ? 'coming' : 'failed');
  // If another tab takes the update, this one may be in mid-match: it is never reloaded unasked.
  if (active && waiting) pendingUpdate.set(takeUpdate);
}

// Not workbox-window, which stops listening after one update, though that one may have failed.
async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register(`${FOLDER}sw.js`);
  function follow(): void {
    takeStock(registration);
    const worker = registration.installing ?? registration.waiting;
    worker?.addEventListener('statechange', () => takeStock(registration));
  }
  follow();
  registration.addEventListener('updatefound', follow);
  // An installed app may stay open for weeks. A check that fails offline is simply repeated.
  setInterval(() => registration.update().catch(() => {}), CHECK_EVERY_MS);
}

export function watchForUpdates(): void {
  if (!isSecureContext) offlineUse.set('insecure');
  else if (import.meta.env.DEV || !('serviceWorker' in navigator)) offlineUse.set('refused');
  else window.addEventListener('load', () => register().catch(() => offlineUse.set('failed')));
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
