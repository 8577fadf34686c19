import type { Outcome } from '../../engine/game.ts';
import { unwrap } from '../../engine/refusal.ts';
import { leadingSeats, sumBySeat } from '../../engine/seats.ts';
import { GAMES } from '../../games/list.ts';
import { replayRecord } from '../../games/records.ts';
import type { Entry, KeptMatch, KeptReview, Loss } from './kept.ts';

/** Throws if a record is damaged. */
export function outcomesOf({ records }: KeptMatch): Outcome[] {
  return records.map((record) => unwrap(replayRecord(record)).outcome);
}

export function entryOf(match: KeptMatch, outcomes: readonly Outcome[], loss: Loss | null): Entry {
  const { id, terms, seat, playedAt, assisted } = match;
  const { game, players } = terms;
  const scores = outcomes.map(({ points }) => points);
  const totals = sumBySeat(scores, players.length);
  return {
    ...{ id, game, players, seat, playedAt, assisted, totals, loss },
    online: terms.online ?? false,
    deals: outcomes.length,
    won: leadingSeats(totals, GAMES[game].lowestWins).includes(seat),
    moons: outcomes.filter((outcome) => 'moon' in outcome && outcome.moon === seat).length,
  };
}

/** Null until the review has come through all the deals. */
export function lossIn(review: KeptReview | undefined, deals: number): Loss | null {
  if (review?.deals.length !== deals) return null;
  const own = review.deals.filter(({ standIn }) => standIn === null);
  const points = own.reduce((sum, { account }) => sum - account.play, 0);
  return { version: review.version, points, deals: own.length };
}
