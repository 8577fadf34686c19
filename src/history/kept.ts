// What the history keeps.

import { sumOf } from '../cards/sum.ts';
import { shotMoon } from '../coach/decisions.ts';
import type { Account, Rating } from '../coach/types.ts';
import { weightOf } from '../coach/types.ts';
import type { Outcome } from '../engine/game.ts';
import { unwrap } from '../engine/refusal.ts';
import { leadingSeats, type Seat, sumBySeat } from '../engine/seats.ts';
import { replayRecord } from '../games/formats.ts';
import { GAMES, type GameId } from '../games/list.ts';
import type { StoodIn } from '../online/protocol.ts';
import type { PlayedMatch } from '../table/played-match.ts';
import type { Player, TableTerms } from '../table/state.ts';

export interface KeptMatch extends PlayedMatch {
  /** The decisions that a bot made for this seat at an online table. */
  readonly stoodIn?: readonly StoodIn[];
}

/** What the review of one deal holds against the person. */
export interface DealFindings {
  /** Of the record, as a match that could not be stored may be played on differently. */
  readonly fingerprint: number;
  readonly mistakes: readonly Rating[];
  /** Its `play` is the person's own. */
  readonly account: Account;
  /** The rest of the result: 0 or below, and null unless a bot stood in. */
  readonly standIn: number | null;
}

export interface KeptReview {
  readonly version: number;
  /** From the first deal on, as far as the review has come. */
  readonly deals: readonly DealFindings[];
}

/** The sum of a whole review, over the deals where no bot stood in. */
export interface Loss {
  readonly version: number;
  readonly points: number;
  readonly deals: number;
  /** The points that mistakes cost, by the idea that was missed. Absent if the review has none. */
  readonly ideas?: Readonly<Record<string, number>> | undefined;
}

/** All that the history's page needs of a match, so that drawing it replays no record. */
export interface MatchSummary {
  readonly id: string;
  readonly game: GameId;
  readonly players: readonly Player[];
  readonly seat: Seat;
  readonly playedAt: number;
  readonly online: boolean;
  readonly assisted: boolean;
  readonly deals: number;
  readonly totals: readonly number[];
  /** A shared win counts. */
  readonly won: boolean;
  readonly moons: number;
  readonly loss: Loss | null;
  /** Null where the cards were shuffled afresh. */
  readonly setDeals: Pick<TableTerms, 'day' | 'again'> | null;
}

export interface Filed {
  readonly match: KeptMatch;
  readonly entry: MatchSummary;
}

/** `newer`: a later version of Stikk has stored the history, which is then left untouched. */
export type Keeping = 'kept' | 'refused' | 'newer';

/** Throws if a record is damaged. */
export function outcomesOf({ records }: KeptMatch): Outcome[] {
  return records.map((record) => unwrap(replayRecord(record)).outcome);
}

export function setDealsIn({ dealCount, day, again }: TableTerms): MatchSummary['setDeals'] {
  return dealCount === undefined ? null : { ...(day && { day }), ...(again && { again }) };
}

export function summaryOf(
  match: KeptMatch,
  outcomes: readonly Outcome[],
  loss: Loss | null,
): MatchSummary {
  const { id, terms, seat, playedAt, assisted } = match;
  const { game, players } = terms;
  const scores = outcomes.map(({ points }) => points);
  const totals = sumBySeat(scores, players.length);
  return {
    ...{ id, game, players, seat, playedAt, assisted, totals, loss },
    online: terms.online ?? false,
    deals: outcomes.length,
    won: leadingSeats(totals, GAMES[game].lowestWins).includes(seat),
    moons: outcomes.filter((outcome) => shotMoon(outcome, seat)).length,
    setDeals: setDealsIn(terms),
  };
}

/** True of a deal that was reviewed before the coach knew ideas, or weighed the others' play. */
export function isDated({ account }: Pick<DealFindings, 'account'>): boolean {
  return account.others === undefined;
}

/** The points that the mistakes cost, by the idea that was missed. */
function costByIdea(deals: readonly DealFindings[]): Record<string, number> {
  const costs: Record<string, number> = {};
  for (const rating of deals.flatMap(({ mistakes }) => mistakes)) {
    const code = rating.idea?.code;
    if (code) costs[code] = (costs[code] ?? 0) + weightOf(rating);
  }
  return costs;
}

/** Null until the review has come through all the deals. */
export function lossIn(review: KeptReview | undefined, deals: number): Loss | null {
  if (review?.deals.length !== deals) return null;
  const own = review.deals.filter(({ standIn }) => standIn === null);
  const points = sumOf(own, ({ account }) => -account.play);
  const loss = { version: review.version, points, deals: own.length };
  return review.deals.some(isDated) ? loss : { ...loss, ideas: costByIdea(own) };
}

export interface Holding {
  readonly match: KeptMatch | undefined;
  readonly review: KeptReview | undefined;
}

/** Where the history is kept. Any call may throw, if the browser refuses or is full. */
export interface Archive {
  entries(): Promise<MatchSummary[]>;
  ids(): Promise<string[]>;
  read(id: string): Promise<Holding>;
  /** Adds all that are new, or none, and tells how many. */
  add(filed: readonly Filed[]): Promise<number>;
  putReview(id: string, review: KeptReview): Promise<void>;
  remove(id: string): Promise<void>;
}

/** The solo matches of that game and length, but for those with these ids. */
export async function* soloMatchesIn(
  archive: Archive,
  game: GameId,
  deals: number,
  except: readonly string[],
): AsyncIterable<KeptMatch> {
  const skipped = new Set(except);
  for (const entry of await archive.entries()) {
    const fits = entry.game === game && entry.deals === deals && !entry.online;
    const holding = fits && !skipped.has(entry.id) ? await archive.read(entry.id) : null;
    if (holding?.match) yield holding.match;
  }
}
