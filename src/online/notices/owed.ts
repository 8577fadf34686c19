// Which notice a seat is owed. Only the latest counts, so an outage is followed by no flood.

import type { Seat } from '../../engine/seats.ts';
import { DAY_MS } from '../../input/time.ts';
import { hostSeat, isPerson } from '../service/chairs.ts';
import { WARNING_MS } from '../service/limits.ts';
import { awaitsStart } from '../service/lobby.ts';
import { isOver, type OnlineTable, type Wait } from '../service/online-table.ts';
import { standInFrom, waitsForPeople } from '../service/waiting.ts';
import { KEPT_AFTER_END_MS, KEPT_WHILE_STILL_MS, REMIND_AFTER_MS } from './limits.ts';
import type { Progress, Subscription } from './subscription.ts';

/** The notices of one turn, in their order. */
const STEPS = { turn: 1, reminder: 2, warning: 3, full: 1, stillFull: 2, over: 1 } as const;

export interface OwedNotice {
  readonly kind: keyof typeof STEPS;
  /** Names the turn, the start or the end of the match. */
  readonly occasion: string;
  readonly step: number;
  readonly since: number;
  /** From when the others may call a bot. */
  readonly deadline: number | null;
}

export interface Outlook {
  readonly notice: OwedNotice | null;
  /** When this changes, even if nothing happens at the table. */
  readonly until: number | null;
}

const NOTHING: Outlook = { notice: null, until: null };

function turnOutlook(table: string, state: OnlineTable, wait: Wait, now: number): Outlook {
  const { decision, since, warnedAt } = wait;
  const deadline = standInFrom(state, wait);
  const occasion = `${table} ${decision} ${since}`;
  function noticeOf(kind: OwedNotice['kind']): OwedNotice {
    return { kind, occasion, step: STEPS[kind], since, deadline };
  }

  if (warnedAt !== null) return { notice: noticeOf('warning'), until: null };
  // The table is about to log its warning, which would replace a reminder at once.
  if (deadline !== null && now >= deadline - WARNING_MS) return NOTHING;
  const remindAt = since + REMIND_AFTER_MS;
  if (now >= remindAt) return { notice: noticeOf('reminder'), until: null };
  return { notice: noticeOf('turn'), until: remindAt };
}

/** The host of a slow table is seldom there when the last guest sits down. */
function lobbyOutlook(table: string, state: OnlineTable, seat: Seat, now: number): Outlook {
  const { pace, chairs, arrangedAt: since } = state;
  const hasGuests = chairs.filter(isPerson).length > 1;
  if (pace !== 'slow' || hostSeat(chairs) !== seat || !hasGuests) return NOTHING;
  const remindAt = since + REMIND_AFTER_MS;
  const kind = now < remindAt ? 'full' : 'stillFull';
  return {
    notice: { kind, occasion: `${table} full`, step: STEPS[kind], since, deadline: null },
    until: now < remindAt ? remindAt : null,
  };
}

/** At a slow table, most are elsewhere when the last card falls. */
function endOutlook({ table, device }: Subscription, state: OnlineTable, now: number): Outlook {
  const since = state.playedAt;
  const isNews = state.pace === 'slow' && device.subscribedAt <= since && now < since + DAY_MS;
  const occasion = `${table} over`;
  const notice: OwedNotice = { kind: 'over', occasion, step: STEPS.over, since, deadline: null };
  return { notice: isNews ? notice : null, until: null };
}

export function outlookOf(
  subscription: Subscription,
  state: OnlineTable,
  seat: Seat,
  now: number,
): Outlook {
  if (isOver(state)) return endOutlook(subscription, state, now);
  if (awaitsStart(state)) return lobbyOutlook(subscription.table, state, seat, now);
  const wait = waitsForPeople(state).find((each) => each.seat === seat);
  return wait ? turnOutlook(subscription.table, state, wait, now) : NOTHING;
}

export function expiryOf({ device }: Subscription, state: OnlineTable): number {
  if (isOver(state)) return state.playedAt + KEPT_AFTER_END_MS;
  return Math.max(state.lastEvent.at, device.subscribedAt) + KEPT_WHILE_STILL_MS;
}

export function isAbout(progress: Progress, { occasion, step }: OwedNotice): boolean {
  return progress.occasion === occasion && progress.step === step;
}

/** A server whose clock is behind does not go back to an earlier step. */
export function isOwed(notice: OwedNotice, progress: Progress): boolean {
  if (isAbout(progress, notice)) return !progress.isSettled;
  return notice.occasion !== progress.occasion || notice.step > progress.step;
}
