// Keeps the server's subscriptions in step with what the person has asked for.

import { atom, map } from 'nanostores';
import type { PushRequest } from '../../../../online/push.ts';
import type { Language } from '../../../../words/language.ts';
import { localValue, versioned } from '../../../platform/local-store.ts';
import { orNullAfter } from '../../../platform/patience.ts';
import { callServer, type Reply } from '../../../platform/request.ts';
import { knownTable, knownTables } from '../data/known-tables.ts';
import { isPermitted, presentSubscription, readyWorker, subscriptionFor } from './browser.ts';

const TIMEOUT_MS = 8000;
/** A browser that cannot reach its push service may never answer. */
const BROWSER_MS = 20_000;
/** One who is `hindered` has read why no notice can come, and is asked once that has changed. */
const WISHES = ['unasked', 'yes', 'no', 'hindered'] as const;
type Wish = (typeof WISHES)[number];

const WISH_FORMAT = versioned<Wish>(
  1,
  'wish',
  (stored) => WISHES.find((each) => each === stored) ?? null,
);

/** One answer serves all tables. */
export const wish = localValue<Wish>('stikk.notices', WISH_FORMAT, 'unasked');

export type SubscribingFault = 'unanswered' | 'unready' | 'browser' | 'service';

/** How the latest try went at each table. */
export const outcomes = map<Record<string, 'on' | SubscribingFault | undefined>>({});

/** Grows when the browser may have changed its mind, which it does not announce. */
export const permissionChecks = atom(0);

export function checkPermission(): void {
  permissionChecks.set(permissionChecks.get() + 1);
}

let latest: Promise<unknown> = Promise.resolve();

/** One at a time, so that switching off is never overtaken by switching on. */
function inTurn(work: () => Promise<void>): Promise<void> {
  const done = latest.then(work).catch(() => {});
  latest = done;
  return done;
}

function tell(id: string, token: string, body: PushRequest): Promise<Reply<object, string>> {
  const path = `/tables/${encodeURIComponent(id)}/push`;
  return callServer(path, { token, body, timeoutMs: TIMEOUT_MS });
}

/** What each table has been told since the page was opened. */
const told = new Map<string, string>();

/** A new address or language holds at the person's other tables too. */
async function tellOtherTables(request: PushRequest): Promise<void> {
  for (const { id, token, endedAt } of knownTables.get()) {
    const news = JSON.stringify([token, request]);
    if (!token || endedAt || told.get(id) === news) continue;
    const reply = await tell(id, token, request);
    if (!reply.ok && reply.failure === 'unanswered') return;
    told.set(id, news);
  }
}

async function makeRequest(language: Language): Promise<PushRequest | SubscribingFault> {
  const worker = await readyWorker();
  if (!worker) return 'unready';
  const reply = await callServer<{ key: string }, string>('/push', {
    token: null,
    timeoutMs: TIMEOUT_MS,
  });
  if (!reply.ok) return 'unanswered';
  const subscribing = subscriptionFor(worker, reply.value.key).catch(() => null);
  const subscription = await orNullAfter(BROWSER_MS, subscribing);
  if (!subscription) return 'browser';
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return { subscription: subscription.toJSON(), language, timeZone };
}

/** Asks the person nothing, and does nothing unless they have said yes. */
export function subscribe(id: string, language: Language): Promise<void> {
  return inTurn(async () => {
    const token = knownTable(id)?.token;
    if (!token || wish.get() !== 'yes' || !isPermitted()) return;
    const request = await makeRequest(language);
    if (typeof request === 'string') return outcomes.setKey(id, request);
    const reply = await tell(id, token, request);
    if (!reply.ok) {
      return outcomes.setKey(id, reply.failure === 'bad-request' ? 'service' : 'unanswered');
    }
    outcomes.setKey(id, 'on');
    told.set(id, JSON.stringify([token, request]));
    await tellOtherTables(request);
  });
}

/** Call it straight from a tap, as browsers ask for permission only then. */
export async function switchOn(id: string, language: Language): Promise<void> {
  const permission = await Notification.requestPermission();
  checkPermission();
  if (permission !== 'granted') return;
  outcomes.setKey(id, undefined);
  wish.store('yes');
  await subscribe(id, language);
}

/** Where the server cannot be told, it learns from the push service that the address is gone. */
export function switchOff(): Promise<void> {
  wish.store('no');
  return inTurn(async () => {
    outcomes.set({});
    told.clear();
    const subscription = await presentSubscription();
    if (!subscription) return;
    const request = { subscription: null, endpoint: subscription.endpoint };
    await subscription.unsubscribe().catch(() => {});
    await Promise.all(knownTables.get().map(({ id, token }) => token && tell(id, token, request)));
  });
}

/** For a table that this browser is about to forget. The seat's other devices keep theirs. */
export function stopNotices(id: string): Promise<void> {
  const token = knownTable(id)?.token;
  return inTurn(async () => {
    const subscription = await presentSubscription();
    told.delete(id);
    if (!token || !subscription) return;
    await tell(id, token, { subscription: null, endpoint: subscription.endpoint });
  });
}
