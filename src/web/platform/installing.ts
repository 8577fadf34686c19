// The installed app: its updates, and whether it has a connection.

import { atom } from 'nanostores';
import { FOLDER } from './storage/folder.ts';

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** Takes the new version and reloads; null while there is none. */
export const pendingUpdate = atom<(() => void) | null>(null);

function reload(): void {
  window.location.reload();
}

async function register(): Promise<void> {
  const { Workbox } = await import('workbox-window');
  const worker = new Workbox(`${FOLDER}sw.js`);
  worker.addEventListener('waiting', () => {
    pendingUpdate.set(takeUpdate);
    // Another tab may take the update, and this one may be in mid-match: never reload unasked.
    worker.addEventListener('controlling', () => pendingUpdate.set(reload));
  });
  const registration = await worker.register();
  // An installed app may stay open for weeks. A check that fails offline is simply repeated.
  setInterval(() => registration?.update().catch(() => {}), CHECK_EVERY_MS);
}

/** Does nothing on plain HTTP, where browsers have no service workers. */
export function watchForUpdates(): void {
  if (import.meta.env.PROD && 'serviceWorker' in navigator) register().catch(() => {});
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
