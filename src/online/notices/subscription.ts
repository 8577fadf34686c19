// What the notifier works with. All of it is passed in, so it also runs on a simulated clock.
import type { Language } from '../../words/language.ts';
import type { Pace } from '../protocol.ts';
import type { PushMessage } from '../push.ts';

/** One device of one seat. */
export interface SubscriptionId {
  readonly table: string;
  readonly tokenHash: string;
  readonly endpoint: string;
}

export function subscriptionKey({ table, tokenHash, endpoint }: SubscriptionId): string {
  return `${table} ${tokenHash} ${endpoint}`;
}

/** What a notice to the device needs. */
export interface Device {
  readonly keys: { readonly p256dh: string; readonly auth: string };
  readonly language: Language;
  readonly timeZone: string;
  /** Who the push service is told that the sender is. */
  readonly subject: string;
  readonly subscribedAt: number;
}

/** How it has gone with the latest notice that was tried. */
export interface Progress {
  /** As the notice has them. */
  readonly occasion: string | null;
  readonly step: number;
  readonly tries: number;
  /** It was sent, refused or given up. */
  readonly isSettled: boolean;
  /** Nothing is sent sooner: a server is at it, or the push service is being left in peace. */
  readonly notBefore: number;
}

export const NO_PROGRESS: Progress = {
  occasion: null,
  step: 0,
  tries: 0,
  isSettled: true,
  notBefore: 0,
};

export interface Subscription extends SubscriptionId {
  readonly device: Device;
  readonly progress: Progress;
}

export interface Bookmark {
  readonly progress: Progress;
  /** The length of the table's log that this was worked out from. */
  readonly seenEvents: number;
  /** When to look again, even if nothing happens at the table. */
  readonly dueAt: number | null;
}

/** The subscriptions of all tables, shared by all servers. */
export interface SubscriptionStore {
  /** A new one has no progress and has seen no event. One that exists gets only the device. */
  put(id: SubscriptionId, device: Device): Promise<void>;
  /** At any table. */
  ofToken(tokenHash: string): Promise<readonly Subscription[]>;
  /**
   * Those whose time has come, or whose table is gone or has a log of another length than they
   * have seen. They come in a fixed order, from the one after `after`; none means that is all.
   */
  due(now: number, after: SubscriptionId | null): Promise<readonly Subscription[]>;
  /** False, and nothing changes, unless its progress is still `from`. */
  advance(id: SubscriptionId, from: Progress, to: Bookmark): Promise<boolean>;
  /** It has seen no event there. If the device has a subscription there already, that one stays. */
  move(id: SubscriptionId, table: string): Promise<void>;
  remove(id: SubscriptionId): Promise<void>;
}

export interface Push {
  readonly endpoint: string;
  readonly device: Device;
  readonly message: PushMessage;
  readonly pace: Pace;
}

export type PushOutcome =
  /** After `refused`, the same notice would be refused again. */
  | { readonly outcome: 'sent' | 'refused' | 'gone' }
  /** `waitMs` is what the push service asked for, if anything. */
  | { readonly outcome: 'failed'; readonly waitMs?: number };

export interface NoticeHost {
  readonly store: SubscriptionStore;
  now(): number;
  /** Names the push service, so that a slow one holds up no other. */
  serviceOf(endpoint: string): string;
  /** Resolves within `SEND_MS`. */
  send(push: Push): Promise<PushOutcome>;
  /** A fault in work that is tried again. */
  report(error: unknown): void;
}
