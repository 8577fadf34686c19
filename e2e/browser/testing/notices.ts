// Joins Chromium to the stand-in push service, so that no real one is ever called.
import { expect } from 'vitest';
import { untilCached } from './app.ts';

/** Runs in the page. The subscription outlasts the page, as a browser's own does. */
function replacePushManager() {
  const NAME = 'stand-in subscription';
  function present() {
    const stored = JSON.parse(localStorage.getItem(NAME));
    if (!stored) return null;
    return {
      endpoint: stored.subscription.endpoint,
      options: { applicationServerKey: new Uint8Array(stored.key).buffer },
      toJSON: () => stored.subscription,
      unsubscribe: async () => localStorage.removeItem(NAME),
    };
  }
  if (!window.PushManager) return;
  PushManager.prototype.getSubscription = async () => present();
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    if (!present()) {
      const key = [...applicationServerKey];
      const subscription = await window.subscribeAtStandIn(key);
      localStorage.setItem(NAME, JSON.stringify({ key, subscription }));
    }
    return present();
  };
}

/** Runs in the service worker. Nothing outside the browser can tap a notice. */
async function tapNotice() {
  const [notification] = await self.registration.getNotifications();
  const tap = new NotificationEvent('notificationclick', { notification });
  // The browser's own method refuses an event that a script has made.
  const handled = new Promise((resolve) => (tap.waitUntil = resolve));
  self.dispatchEvent(tap);
  await handled;
}

/** Runs in the service worker. */
async function listNotices() {
  const shown = await self.registration.getNotifications();
  return shown.map(({ title, body, lang }) => ({ title, body, lang }));
}

/** Runs in the service worker. `hasShown` says when the browser has shown the next notice. */
function watchForNotice() {
  const { registration } = self;
  self.hasShown = false;
  registration.showNotification = async (...notice) => {
    delete registration.showNotification;
    await registration.showNotification(...notice);
    self.hasShown = true;
  };
}

/** For a visitor with a service worker. It holds from the next page that they open. */
export async function usePushService({ context, page }, service) {
  const devices = [];
  await context.exposeFunction('subscribeAtStandIn', (key) => {
    devices.push(service.device(Buffer.from(key).toString('base64url')));
    return devices.at(-1).subscription;
  });
  await context.addInitScript(replacePushManager);
  await untilCached(page);

  const { origin } = new URL(page.url());
  const [worker] = context.serviceWorkers();
  const devTools = await context.newCDPSession(page);
  const known = new Promise((resolve) => {
    devTools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => {
      if (first) resolve(first);
    });
  });
  await devTools.send('ServiceWorker.enable');
  const { registrationId } = await known;

  return {
    /** One for each time that the browser has subscribed. */
    devices,
    /** Waits for the notice: asked for its list too soon, Chromium drops one that is on its way. */
    async deliver(data) {
      await worker.evaluate(watchForNotice);
      await devTools.send('ServiceWorker.deliverPushMessage', { origin, registrationId, data });
      await expect.poll(() => worker.evaluate(() => self.hasShown)).toBe(true);
    },
    shown: () => worker.evaluate(listNotices),
    tap: () => worker.evaluate(tapNotice),
  };
}
