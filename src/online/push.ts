// What the app and the server say to each other about notices.

import type { Language } from '../words/language.ts';
import { localeOf } from '../words/language.ts';

/** `POST /api/tables/:id/push`, with a seat's token. */
export interface PushRequest {
  /** As `PushSubscription.toJSON()` gives it. Null ends the seat's subscriptions. */
  readonly subscription: object | null;
  /** Beside null: only this device's is ended. */
  readonly endpoint?: string;
  readonly language?: Language;
  readonly timeZone?: string;
}

/** What a push holds. A service worker may be older than the server, so keep these fields. */
export interface PushMessage {
  readonly version: 1;
  readonly title: string;
  readonly body: string;
  readonly language: Language;
  /** A notice replaces an earlier one for the same table. */
  readonly table: string;
  /** What a tap opens. */
  readonly path: string;
}

/** "Tuesday 29 December at 14:05", by default in the reader's own time zone. */
export function deadlineIn(language: Language, moment: number, timeZone?: string): string {
  return new Intl.DateTimeFormat(localeOf(language), {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    hour: '2-digit',
    minute: '2-digit',
    timeZone,
    // It stands in for a zone that is not known, so it must be named.
    timeZoneName: timeZone === 'UTC' ? 'short' : undefined,
  }).format(moment);
}
