import { sum } from '../../cards/sum.ts';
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
  /** The seat that sat out, whose count is 0. */
  readonly out?: Seat;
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

export function seatsInDeal({ counts, out }: PadDeal): Seat[] {
  return allSeats(counts.length).filter((seat) => seat !== out);
}

/** Fills in what follows from the counts given: the last one, or zeros once all are taken. */
export function withRemainder(counts: PadDeal['counts'], whole: number): PadDeal['counts'] {
  const left = whole - sum(counts);
  const unsaid = counts.filter((count) => count === null).length;
  const follows = left === 0 || (left > 0 && unsaid === 1);
  return follows ? counts.map((count) => count ?? left) : counts;
}

/** Why a deal cannot be scored. */
export type DealFault =
  | { readonly type: 'wrong-sum'; readonly sum: number }
  | { readonly type: 'no-count'; readonly seat: Seat }
  | { readonly type: 'no-mark'; readonly mark: string };

export type Scored =
  | { readonly line: DealLine; readonly fault?: undefined }
  | { readonly line?: undefined; readonly fault: DealFault };

/** Puts the one who sat out back among the others, with nothing. */
function withSeatOut(line: DealLine, out: Seat | undefined): DealLine {
  if (out === undefined) return line;
  const points = line.points.toSpliced(out, 0, 0);
  return { ...line, points, out, ...(line.tricks && { tricks: line.tricks.toSpliced(out, 0, 0) }) };
}

export function scoreDeal({ game, rules }: Ruleset, deal: PadDeal): Scored {
  const { whole, score } = padRulesOf(game);
  const filled = withRemainder(deal.counts, whole);
  const total = sum(filled);
  const seat = filled.indexOf(null);
  if (seat >= 0 && total < whole) return { fault: { type: 'no-count', seat } };
  if (total !== whole) return { fault: { type: 'wrong-sum', sum: total } };
  const counts = seatsInDeal(deal).map((each) => filled[each] ?? 0);
  const line = score(rules, counts, deal.marks);
  if (typeof line === 'string') return { fault: { type: 'no-mark', mark: line } };
  return { line: withSeatOut(line, deal.out) };
}
