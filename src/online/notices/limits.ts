import { DAY_MS } from '../../input/time.ts';

/** One more ends the subscription that was renewed longest ago. */
export const DEVICES_A_SEAT = 5;

export const REMIND_AFTER_MS = DAY_MS;
/** A finished table keeps its subscriptions this long, for a rematch. */
export const KEPT_AFTER_END_MS = 30 * DAY_MS;
/** Any other table keeps them this long after its last event, or the device's last visit. */
export const KEPT_WHILE_STILL_MS = 90 * DAY_MS;
/** Presence is not stored, so one who is looking is asked after this often. */
export const LOOK_AGAIN_MS = 3000;

/** For a push service to answer. */
export const SEND_MS = 10_000;
/** No other server tries a notice for this long after one has taken it on. */
export const LEASE_MS = 3 * SEND_MS;

/** The pause after a failure doubles each time, so the tries last most of a day. */
export const FIRST_RETRY_MS = 2000;
export const LONGEST_RETRY_MS = 3_600_000;
export const MOST_TRIES = 30;
/** Whatever a push service asks for. */
export const LONGEST_WAIT_MS = DAY_MS;

/** To one push service from one server. Those with no room in the queue stay due. */
export const SENDS_AT_ONCE = 32;
export const SENDS_IN_QUEUE = 1000;
