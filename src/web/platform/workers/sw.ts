// The service worker: it keeps the app's files, and answers for the app's screens and nothing else.
import {
  addPlugins,
  matchPrecache,
  type PrecacheEntry,
  precacheAndRoute,
} from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { SERVER_MARK } from '../../../site/page.ts';
import { showNotices } from './sw-notices.ts';

declare const self: EventTarget & {
  readonly __WB_MANIFEST: PrecacheEntry[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
};

const PAGE = 'index.html';
/** Even on a server, these are no screens of the app. */
const NOT_SCREENS = /^\/(api\/|healthz)|\.zip$/;
const FILES = self.__WB_MANIFEST;
const FOLDER = new URL(self.registration.scope).pathname;

/** While a new version is being uploaded, the host may still have the old version's page. */
async function refuseOtherVersion(response: Response): Promise<void> {
  const [script] = /assets\/index-[\w-]+\.js/.exec(await response.clone().text()) ?? [];
  const isOurs = FILES.some(({ url }) => url === script);
  if (!isOurs) throw new Error('The page belongs to another version');
}

/**
 * A host may send a page for a file that it lacks, and an upload may leave a file empty. Once
 * stored, such a script would never be fetched again.
 */
async function refuseStandIn(response: Response): Promise<void> {
  const isPage = response.headers.get('content-type')?.includes('text/html');
  const { size } = await response.clone().blob();
  if (isPage || size === 0) throw new Error('The file has not been uploaded');
}

addPlugins([
  {
    async fetchDidSucceed({ request, response }) {
      if (new URL(request.url).pathname === FOLDER + PAGE) await refuseOtherVersion(response);
      else await refuseStandIn(response);
      return response;
    },
  },
]);

function isFolder({ pathname }: URL): boolean {
  return pathname === FOLDER || pathname === FOLDER + PAGE;
}

/** Among plain files, any address but the folder's is somebody else's page. */
async function pageFor(request: Request, url: URL): Promise<Response> {
  const page = await matchPrecache(PAGE);
  if (!page) return fetch(request);
  const isOurs = isFolder(url) || (await page.clone().text()).includes(SERVER_MARK);
  return isOurs ? page : fetch(request);
}

registerRoute(
  ({ request, url }) => request.mode === 'navigate' && !NOT_SCREENS.test(url.pathname),
  ({ request, url }) => pageFor(request, url),
);
// Workbox's `cleanupOutdatedCaches` is left out: it would delete those of a copy in a subfolder.
precacheAndRoute(FILES);
showNotices();

self.addEventListener('activate', () => void self.clients.claim());
// A new version waits until the player asks for it, so it never interrupts a match.
self.addEventListener('message', (event) => {
  if ((event as MessageEvent).data?.type === 'SKIP_WAITING') void self.skipWaiting();
});
