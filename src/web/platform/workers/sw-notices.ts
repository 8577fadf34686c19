// The service worker's part in notices: it shows a push, and a tap opens the table.
import type { PushMessage } from '../../../online/push.ts';

interface LastingEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface AppWindow {
  readonly url: string;
  focus(): Promise<unknown>;
  navigate(url: string): Promise<unknown>;
}

declare const self: EventTarget & {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    /** The one that last had the focus comes first. */
    matchAll(options: { type: 'window' }): Promise<AppWindow[]>;
    openWindow(url: string): Promise<unknown>;
  };
};

function messageIn(event: Event): Partial<PushMessage> {
  try {
    return { ...(event as Event & { data: { json(): object } }).data.json() };
  } catch {
    return {};
  }
}

/** Even a push that cannot be read is shown: browsers end a subscription whose pushes show nothing. */
function show(event: Event): Promise<void> {
  const { title = 'Stikk', body, language, table, path } = messageIn(event);
  // Without `renotify`, a notice that replaces another makes no sound.
  const replacing = table && { tag: table, renotify: true };
  const options = { body, lang: language, icon: 'icon-192.png', data: { path }, ...replacing };
  return self.registration.showNotification(title, options);
}

async function open(path = ''): Promise<unknown> {
  const { scope } = self.registration;
  const wanted = new URL(path, scope);
  const { href, pathname } = wanted.href.startsWith(scope) ? wanted : new URL(scope);
  const windows = await self.clients.matchAll({ type: 'window' });
  const atTable = windows.find(({ url }) => new URL(url).pathname === pathname);
  if (atTable) return atTable.focus();

  // A window that is open is used again, as an installed app has only one.
  const [latest] = windows;
  if (!latest) return self.clients.openWindow(href);
  await latest.focus().catch(() => {});
  return latest.navigate(href).catch(() => self.clients.openWindow(href));
}

export function showNotices(): void {
  self.addEventListener('push', (event) => (event as LastingEvent).waitUntil(show(event)));
  self.addEventListener('notificationclick', (event) => {
    const { notification } = event as Event & { notification: Notification };
    notification.close();
    (event as LastingEvent).waitUntil(open(notification.data?.path));
  });
}
