// What a club's members are shown of a pad, and how it gets to them.
import type { GameId } from '../../games/list.ts';
import { type Pad, standingOf } from './pad.ts';
import { readPad } from './stored.ts';

export const LIVE_PAD_VERSION = 1;

/** Without the ids of clubs, which are their links, and without what is half entered. */
export type LivePad = Pick<
  Pad,
  'game' | 'rules' | 'players' | 'firstDealer' | 'date' | 'startedAt' | 'deals' | 'next' | 'stopped'
>;

/** `POST /api/clubs/:id/pads/:pad`. The reply is a `PadReceipt`. */
export interface PadReport {
  readonly version: number;
  readonly revision: number;
  /** How long ago the pad was changed or on the screen. */
  readonly idleMs: number;
  /** Null once it is deleted. */
  readonly pad: LivePad | null;
}

export interface PadReceipt {
  /** False if the club has heard of a later change, or that the pad is deleted. */
  readonly current: boolean;
}

/** `GET /api/clubs/:id/pads/:pad`. Times are the server's, in milliseconds since 1970. */
export interface FollowedPad {
  readonly clubName: string;
  readonly now: number;
  /** Both are null if the pad is deleted, too old or unknown. */
  readonly pad: LivePad | null;
  readonly heardAt: number | null;
}

export interface PadSummary {
  readonly game: GameId;
  readonly players: readonly string[];
  readonly totals: readonly number[];
  /** How many are played. */
  readonly deals: number;
  /** By the clock of the pad's device. */
  readonly startedAt: number;
}

export interface ListedPad extends PadSummary {
  readonly id: string;
  readonly heardAt: number;
}

export function livePadOf(pad: Pad): LivePad {
  const { game, rules, players, firstDealer, date, startedAt, deals, stopped } = pad;
  const counts = players.map((_, seat) => (seat === pad.next.out ? 0 : null));
  const next = { ...pad.next, counts, asked: 0 };
  return { game, rules, players, firstDealer, date, startedAt, deals, next, stopped };
}

/** As a pad that the sheet can draw; null if it does not add up. */
export function readLivePad(live: object): Pad | null {
  return readPad({ ...live, club: null, memberIds: {}, entering: false, correction: null });
}

/** Null once the match is over. */
export function summaryOf(pad: Pad): PadSummary | null {
  const { totals, winners } = standingOf(pad);
  const { game, players, startedAt } = pad;
  return winners ? null : { game, players, totals, deals: pad.deals.length, startedAt };
}

/** The latest match that the same people have begun since. */
export function rematchAmong(
  listed: readonly ListedPad[],
  before: Pick<LivePad, 'players' | 'startedAt'>,
): ListedPad | undefined {
  // One of them may have been renamed, or have given their place to another.
  const isSameTable = ({ players }: ListedPad): boolean =>
    players.filter((name) => before.players.includes(name)).length * 2 > before.players.length;
  const later = listed.filter((pad) => pad.startedAt > before.startedAt && isSameTable(pad));
  return later.sort((one, other) => other.startedAt - one.startedAt)[0];
}
