import type { GameTypes, Outcome, Scores } from '../engine/game.ts';
import { type Seat, sumBySeat } from '../engine/seats.ts';
import { GAMES, type GameId } from '../games/list.ts';
import type { MatchStanding } from './types.ts';

interface MatchTerms {
  readonly game: GameId;
  readonly rules: GameTypes['rules'];
  readonly dealCount?: number | undefined;
}

/** After these deals. A match of set deals is about its points, and so has no standing. */
export function standingAfter(
  { game, rules, dealCount }: MatchTerms,
  scores: Scores,
): MatchStanding {
  if (dealCount !== undefined || scores.length === 0) return {};
  const totals = sumBySeat(scores, GAMES[game].seats);
  const dealsLeft = GAMES[game].dealsLeft(rules, scores.length);
  return dealsLeft === null ? { totals } : { totals, dealsLeft };
}

export function shotMoon(outcome: Outcome, seat: Seat): boolean {
  return 'moon' in outcome && outcome.moon === seat;
}
