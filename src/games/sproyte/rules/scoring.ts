import { allSeats } from '../../../engine/seats.ts';
import { finishedTricks, type Play, type Ranking } from '../../../engine/trick.ts';
import { SEATS } from './deal.ts';
import type { Mode } from './mode.ts';
import type { SproyteRules } from './options.ts';

/** Points are counted from this many tricks: a fair third of the twelve. */
export const MARK = 4;

export function tricksWon(plays: readonly Play[], ranking: Ranking): number[] {
  const tricks = finishedTricks(plays, SEATS, ranking);
  return allSeats(SEATS).map((seat) => tricks.filter(({ winner }) => winner === seat).length);
}

export function sproytePoints(
  rules: SproyteRules,
  mode: Mode,
  tricks: readonly number[],
): number[] {
  return tricks.map((won) => {
    const points = mode === 'nullo' ? MARK - won : won - MARK;
    return rules.minusPoints ? points : Math.max(0, points);
  });
}
