// A deal while it is being entered.
import { allSeats, type Seat } from '../../engine/seats.ts';
import type { Marks } from '../../games/common/description.ts';
import { GAMES, type GameId } from '../../games/list.ts';
import { type DealDraft, padRulesOf, seatsInDeal } from './deal.ts';

export function blankDraft(game: GameId, players = GAMES[game].seats): DealDraft {
  const counts = allSeats(players).map(() => null);
  const marks = Object.keys(padRulesOf(game).marks).map((name) => [name, null]);
  return { counts, marks: Object.fromEntries(marks), asked: 0 };
}

/** Starts the counts over if another sits out than before. */
export function withSitter(draft: DealDraft, out: Seat | undefined): DealDraft {
  if (out === undefined || out === draft.out) return draft;
  const counts = draft.counts.map((_, seat) => (seat === out ? 0 : null));
  return { ...draft, counts, out, asked: counts.indexOf(null) };
}

/**
 * Moves on even to a seat that the remainder fills, so that someone who gives every number has
 * the last one checked, and never overwrites the one before it.
 */
export function giveCount(draft: DealDraft, count: number): DealDraft {
  const counts = draft.counts.with(draft.asked, count);
  const skipped = counts.indexOf(null);
  const afterLast = skipped < 0 ? draft.asked : skipped;
  const following = seatsInDeal(draft).find((seat) => seat > draft.asked);
  return { ...draft, counts, asked: following ?? afterLast };
}

export function withMarks(draft: DealDraft, marks: Partial<Marks>): DealDraft {
  return { ...draft, marks: { ...draft.marks, ...marks } as Marks };
}
