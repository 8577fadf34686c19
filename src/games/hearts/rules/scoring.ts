import { type Card, suitOf } from '../../../cards/card.ts';
import { sum } from '../../../cards/sum.ts';
import type { Seat } from '../../../engine/seats.ts';
import { finishedTricks, PLAIN_RANKING, type Play } from '../../../engine/trick.ts';
import { SEATS } from './deal.ts';
import type { HeartsRules } from './options.ts';

export const QUEEN_OF_SPADES: Card = 'QS';
export const JACK_OF_DIAMONDS: Card = 'JD';
export const QUEEN_POINTS = 13;
export const JACK_POINTS = -10;
export const ALL_PENALTIES = 26;

/** Who has taken what: enough to score a deal, whether played here or with real cards. */
export interface Takings {
  /** Hearts and the queen of spades, in points, by seat. */
  readonly penalties: readonly number[];
  readonly jackTaker: Seat | null;
}

export function penaltyOf(card: Card): number {
  if (card === QUEEN_OF_SPADES) return QUEEN_POINTS;
  return suitOf(card) === 'H' ? 1 : 0;
}

/** The takings of the finished tricks. */
export function takingsOf(plays: readonly Play[]): Takings {
  const penalties = new Array<number>(SEATS).fill(0);
  let jackTaker: Seat | null = null;
  for (const { plays: trick, winner } of finishedTricks(plays, SEATS, PLAIN_RANKING)) {
    for (const { card } of trick) {
      penalties[winner] = (penalties[winner] ?? 0) + penaltyOf(card);
      if (card === JACK_OF_DIAMONDS) jackTaker = winner;
    }
  }
  return { penalties, jackTaker };
}

/** What each seat has taken so far, before any moon is counted. */
export function pointsTaken(rules: HeartsRules, plays: readonly Play[]): number[] {
  const { penalties, jackTaker } = takingsOf(plays);
  return withJack(rules, penalties, jackTaker);
}

function withJack(rules: HeartsRules, points: readonly number[], taker: Seat | null): number[] {
  return points.map((own, seat) =>
    rules.jackOfDiamonds && seat === taker ? own + JACK_POINTS : own,
  );
}

export function moonShooter({ penalties }: Takings): Seat | null {
  const seat = penalties.indexOf(ALL_PENALTIES);
  return seat < 0 ? null : seat;
}

function penaltiesAfterMoon(rules: HeartsRules, takings: Takings): readonly number[] {
  const shooter = moonShooter(takings);
  if (shooter === null) return takings.penalties;
  return takings.penalties.map((_, seat) => {
    if (rules.moon === 'subtract') return seat === shooter ? -ALL_PENALTIES : 0;
    return seat === shooter ? 0 : ALL_PENALTIES;
  });
}

export function heartsPoints(rules: HeartsRules, takings: Takings): number[] {
  return withJack(rules, penaltiesAfterMoon(rules, takings), takings.jackTaker);
}

export function nothingAtStake(rules: HeartsRules, takings: Takings): boolean {
  const taken = sum(takings.penalties);
  return taken === ALL_PENALTIES && (!rules.jackOfDiamonds || takings.jackTaker !== null);
}
