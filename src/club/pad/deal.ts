import type { GameTypes } from '../../engine/game.ts';
import type { OptionValue } from '../../engine/options.ts';
import { allSeats, type Seat } from '../../engine/seats.ts';
import type { DealLine, Marks, PadRules } from '../../games/common/description.ts';
import { GAME_IDS, GAMES, type GameId } from '../../games/list.ts';

/** What the players tell the pad of one deal. Null is "not said", and 0 is a number. */
export interface PadDeal {
  /** Of tricks, or of whatever the game counts, by seat. */
  readonly counts: readonly (number | null)[];
  readonly marks: Marks;
}

export interface DealDraft extends PadDeal {
  /** The seat that the next number is for. */
  readonly asked: Seat;
}

/** A game, with every one of its options. */
export interface Ruleset {
  readonly game: GameId;
  readonly rules: GameTypes['rules'] & Readonly<Record<string, OptionValue>>;
}

export const PAD_GAMES: readonly GameId[] = GAME_IDS.filter((id) => GAMES[id].pad);

export function padRulesOf(game: GameId): PadRules {
  const { pad } = GAMES[game];
  if (!pad) throw new Error(`${game} has no score pad`);
  return pad;
}

export function blankDraft(game: GameId): DealDraft {
  const counts = allSeats(GAMES[game].seats).map(() => null);
  const marks = Object.keys(padRulesOf(game).marks).map((name) => [name, null]);
  return { counts, marks: Object.fromEntries(marks), asked: 0 };
}

function sumOf(counts: PadDeal['counts']): number {
  return counts.reduce<number>((sum, count) => sum + (count ?? 0), 0);
}

/** Fills in what follows from the counts given: the last one, or zeros once all are taken. */
export function withRemainder(counts: PadDeal['counts'], whole: number): PadDeal['counts'] {
  const left = whole - sumOf(counts);
  const unsaid = counts.filter((count) => count === null).length;
  const follows = left === 0 || (left > 0 && unsaid === 1);
  return follows ? counts.map((count) => count ?? left) : counts;
}

/**
 * Moves on even to a seat that the remainder fills, so that someone who gives every number has
 * the last one checked, and never overwrites the one before it.
 */
export function giveCount(draft: DealDraft, count: number): DealDraft {
  const counts = draft.counts.with(draft.asked, count);
  const skipped = counts.indexOf(null);
  const afterLast = skipped < 0 ? draft.asked : skipped;
  return { ...draft, counts, asked: draft.asked + 1 < counts.length ? draft.asked + 1 : afterLast };
}

/** Why a deal cannot be scored. */
export type DealFault =
  | { readonly type: 'wrong-sum'; readonly sum: number }
  | { readonly type: 'no-count'; readonly seat: Seat }
  | { readonly type: 'no-mark'; readonly mark: string };

export type Scored =
  | { readonly line: DealLine; readonly fault?: undefined }
  | { readonly line?: undefined; readonly fault: DealFault };

export function scoreDeal({ game, rules }: Ruleset, deal: PadDeal): Scored {
  const { whole, score } = padRulesOf(game);
  const filled = withRemainder(deal.counts, whole);
  const sum = sumOf(filled);
  const seat = filled.indexOf(null);
  if (seat >= 0 && sum < whole) return { fault: { type: 'no-count', seat } };
  if (sum !== whole) return { fault: { type: 'wrong-sum', sum } };
  const line = score(
    rules,
    filled.filter((count) => count !== null),
    deal.marks,
  );
  return typeof line === 'string' ? { fault: { type: 'no-mark', mark: line } } : { line };
}

export function withMarks(draft: DealDraft, marks: Partial<Marks>): DealDraft {
  return { ...draft, marks: { ...draft.marks, ...marks } as Marks };
}
