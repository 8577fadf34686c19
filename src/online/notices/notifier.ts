import { seatOf } from '../service/online-table.ts';
import type { TableService } from '../service/table-service.ts';
import { Lane } from './lane.ts';
import {
  FIRST_RETRY_MS,
  LEASE_MS,
  LONGEST_RETRY_MS,
  LONGEST_WAIT_MS,
  LOOK_AGAIN_MS,
  MOST_TRIES,
  SEND_MS,
} from './limits.ts';
import { messageFor } from './message.ts';
import { expiryOf, isAbout, isOwed, type OwedNotice, outlookOf } from './owed.ts';
import { type Latest, latestOf } from './subscribing.ts';
import {
  type Bookmark,
  type NoticeHost,
  type Progress,
  type Push,
  type PushOutcome,
  type Subscription,
  subscriptionKey,
} from './subscription.ts';

type Plan =
  | { readonly to: 'remove' }
  | { readonly to: 'move'; readonly table: string }
  | { readonly to: 'wait'; readonly bookmark: Bookmark }
  | { readonly to: 'send'; readonly notice: OwedNotice; readonly push: Push };

/** No log is empty, so a subscription that has seen this many events is looked at again. */
const NONE_SEEN = 0;

function tryOf({ occasion, step }: OwedNotice, tries: number, notBefore: number): Progress {
  return { occasion, step, tries, isSettled: false, notBefore };
}

function progressAfter(tried: Progress, sent: PushOutcome, now: number): Progress {
  if (sent.outcome !== 'failed') return { ...tried, isSettled: true, notBefore: 0 };
  const pause = Math.min(FIRST_RETRY_MS * 2 ** (tried.tries - 1), LONGEST_RETRY_MS);
  const asked = Math.min(sent.waitMs ?? 0, LONGEST_WAIT_MS);
  const notBefore = now + Math.max(pause, asked);
  return { ...tried, isSettled: tried.tries >= MOST_TRIES, notBefore };
}

/**
 * Sends the notices that are owed. It only reads the tables, so no move waits for it. All that it
 * must remember is in the store, where a compare-and-set settles which server sends.
 */
export class Notifier {
  readonly #service: TableService;
  readonly #host: NoticeHost;
  readonly #lanes = new Map<string, Lane>();
  /** Outcomes that the store failed to take. Were they forgotten, the notice would go again. */
  readonly #unrecorded = new Set<() => Promise<unknown>>();
  #isClosed = false;

  constructor(service: TableService, host: NoticeHost) {
    this.#service = service;
    this.#host = host;
  }

  /** Starts the sends that are due, and does not wait for them. Call it often. */
  async sweep(): Promise<void> {
    const { store, now } = this.#host;
    for (const record of this.#unrecorded) {
      await record();
      this.#unrecorded.delete(record);
    }
    let after: Subscription | undefined;
    do {
      const due = await store.due(now(), after ?? null);
      await this.#tend(due);
      after = due.at(-1);
    } while (after && !this.#isClosed);
  }

  /** Resolves once no send is under way. */
  async idle(): Promise<void> {
    await Promise.all([...this.#lanes.values()].map((lane) => lane.idle()));
  }

  /** Starts no more sends. What has not begun is still due, for the next server. */
  close(): Promise<void> {
    this.#isClosed = true;
    for (const lane of this.#lanes.values()) lane.clear();
    return this.idle();
  }

  /** The tables are read one by one, so as to leave time for moves. The writes go together. */
  async #tend(due: readonly Subscription[]): Promise<void> {
    const { report } = this.#host;
    const read = new Map<string, Promise<Latest | null>>();
    const plans: [Subscription, Plan][] = [];
    for (const subscription of due) {
      const { table, endpoint } = subscription;
      const [lane, key] = [this.#laneFor(endpoint), subscriptionKey(subscription)];
      if (lane.has(key) || lane.isFull) continue;
      const reading = read.get(table) ?? latestOf(this.#service.tables, table);
      read.set(table, reading);
      const plan = await reading
        .then((latest) => this.#planFor(subscription, latest))
        .catch(report);
      if (this.#isClosed) return;
      if (!plan) continue;
      if (plan.to !== 'send') plans.push([subscription, plan]);
      else lane.add(key, () => this.#send(subscription, plan.notice).catch(report));
    }
    await Promise.all(plans.map(([each, plan]) => this.#carryOut(each, plan).catch(report)));
  }

  #laneFor(endpoint: string): Lane {
    const service = this.#host.serviceOf(endpoint);
    const lane = this.#lanes.get(service) ?? new Lane();
    this.#lanes.set(service, lane);
    return lane;
  }

  #planFor(subscription: Subscription, latest: Latest | null): Plan {
    const { tokenHash, endpoint, device, progress } = subscription;
    const seat = latest && seatOf(latest.state, tokenHash);
    if (!latest || seat === null) return { to: 'remove' };
    const { table, state } = latest;
    if (table !== subscription.table) return { to: 'move', table };
    const now = this.#host.now();
    const expiry = expiryOf(subscription, state);
    if (now >= expiry) return { to: 'remove' };

    function waitUntil(moment: number | null, next = progress): Plan {
      const dueAt = moment ?? expiry;
      return { to: 'wait', bookmark: { progress: next, seenEvents: state.sequence, dueAt } };
    }
    const { notice, until } = outlookOf(subscription, state, seat, now);
    if (!notice || !isOwed(notice, progress)) return waitUntil(until);
    if (now < progress.notBefore) return waitUntil(progress.notBefore);

    const { presence } = this.#service;
    if (notice.kind === 'over' && presence.isLooking(tokenHash, now)) {
      return waitUntil(until, { ...tryOf(notice, 0, 0), isSettled: true });
    }
    // People play a card and pocket the phone while the bots answer, so a turn's notice stays owed.
    if (presence.isLooking(tokenHash, notice.since)) return waitUntil(now + LOOK_AGAIN_MS);
    const message = messageFor(subscription, state, seat, notice);
    return { to: 'send', notice, push: { endpoint, device, message, pace: state.pace } };
  }

  async #carryOut(subscription: Subscription, plan: Plan): Promise<void> {
    const { store } = this.#host;
    if (plan.to === 'remove') await store.remove(subscription);
    if (plan.to === 'move') await store.move(subscription, plan.table);
    if (plan.to === 'wait') await store.advance(subscription, subscription.progress, plan.bookmark);
  }

  async #send(subscription: Subscription, notice: OwedNotice): Promise<void> {
    const { store, now } = this.#host;
    const { table, progress: before } = subscription;
    const tries = isAbout(before, notice) ? before.tries + 1 : 1;
    const claim = tryOf(notice, tries, now() + LEASE_MS);
    const change = (from: Progress, progress: Progress): Promise<boolean> =>
      store.advance(subscription, from, { progress, seenEvents: NONE_SEEN, dueAt: null });
    if (!(await change(before, claim))) return;

    // The queue and the claim have taken time, in which the turn or the seat may have passed.
    const plan = this.#planFor(subscription, await latestOf(this.#service.tables, table));
    const isInTime = now() + SEND_MS < claim.notBefore;
    if (plan.to !== 'send' || !isAbout(claim, plan.notice) || !isInTime) {
      await change(claim, before);
      return;
    }

    const sent = await this.#host.send(plan.push);
    const outcome = progressAfter(claim, sent, now());
    const record = (): Promise<unknown> =>
      sent.outcome === 'gone' ? store.remove(subscription) : change(claim, outcome);
    await record().catch(() => this.#unrecorded.add(record));
  }
}
