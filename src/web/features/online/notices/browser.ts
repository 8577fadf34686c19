// The browser's side of Web Push.
import { isInstalled, isIphoneOrIpad } from '../../../platform/device.ts';
import { offlineUse } from '../../../platform/installing.ts';

/** Why no notice can reach this browser. */
export type Obstacle = 'insecure' | 'uninstalled' | 'unsupported' | 'blocked';

export function findObstacle(): Obstacle | null {
  if (!isSecureContext) return 'insecure';
  const hasPush = 'PushManager' in window && 'Notification' in window;
  if (!hasPush && isIphoneOrIpad() && !isInstalled()) return 'uninstalled';
  if (!hasPush || offlineUse.get() === 'refused') return 'unsupported';
  return Notification.permission === 'denied' ? 'blocked' : null;
}

export function isPermitted(): boolean {
  return findObstacle() === null && Notification.permission === 'granted';
}

/** On a first visit, it waits while the service worker stores the app. Null if that fails. */
export async function readyWorker(): Promise<ServiceWorkerRegistration | null> {
  while (offlineUse.get() === 'coming') {
    await new Promise<void>((resolve) => {
      const stop = offlineUse.listen(() => {
        stop();
        resolve();
      });
    });
  }
  return offlineUse.get() === 'ready' ? navigator.serviceWorker.ready : null;
}

function bytesOf(base64url: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

/** A subscription is bound to one key, and a restore may have given the server another. */
export async function subscriptionFor(
  { pushManager }: ServiceWorkerRegistration,
  key: string,
): Promise<PushSubscription> {
  const applicationServerKey = bytesOf(key);
  const present = await pushManager.getSubscription();
  const boundTo = present?.options?.applicationServerKey;
  if (boundTo && new Uint8Array(boundTo).join() !== applicationServerKey.join()) {
    await present.unsubscribe();
  }
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

export async function presentSubscription(): Promise<PushSubscription | null> {
  if (!isPermitted()) return null;
  return (await readyWorker())?.pushManager.getSubscription() ?? null;
}

export async function closeNoticesOf(table: string): Promise<void> {
  if (!isPermitted()) return;
  const shown = await (await readyWorker())?.getNotifications({ tag: table });
  for (const notice of shown ?? []) notice.close();
}
