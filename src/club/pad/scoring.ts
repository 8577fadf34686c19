import { RANKS } from '../../cards/card.ts';
import type { OptionValue } from '../../engine/options.ts';
import type { Seat } from '../../engine/seats.ts';
import type { HeartsRules } from '../../games/hearts/rules/options.ts';
import { heartsPoints, moonShooter, QUEEN_POINTS } from '../../games/hearts/rules/scoring.ts';
import type { GameId, RulesOf } from '../../games/list.ts';
import type { SproyteRules } from '../../games/sproyte/rules/options.ts';
import { sproytePoints } from '../../games/sproyte/rules/scoring.ts';
import { HAND_SIZE } from '../../games/sproyte/rules/types.ts';
import type { DealLine } from '../result.ts';
import { type DealEntry, type Draft, sumOf, withRemainder } from './entry.ts';

/** A game, with every one of its options. */
export type Ruleset = {
  [Id in GameId]: {
    readonly game: Id;
    readonly rules: RulesOf<Id> & Readonly<Record<string, OptionValue>>;
  };
}[GameId];

/** Why a deal cannot be scored. */
export type Fault =
  | { readonly type: 'wrong-sum'; readonly sum: number }
  | { readonly type: 'no-count'; readonly seat: Seat }
  | { readonly type: 'no-queen' | 'no-jack' | 'no-mode' };

export type Scored =
  | { readonly line: DealLine; readonly fault?: undefined }
  | { readonly line?: undefined; readonly fault: Fault };

/** What the counts of a deal must make: all the hearts, or all the tricks. */
export const WHOLE: Record<GameId, number> = { hearts: RANKS.length, sproyte: HAND_SIZE };

function scoreHearts(rules: HeartsRules, hearts: number[], { queen, jack }: DealEntry): Scored {
  if (queen === null) return { fault: { type: 'no-queen' } };
  if (rules.jackOfDiamonds && jack === null) return { fault: { type: 'no-jack' } };
  const penalties = hearts.map((taken, seat) => taken + (seat === queen ? QUEEN_POINTS : 0));
  const takings = { penalties, jackTaker: jack };
  const points = heartsPoints(rules, takings);
  const moon = moonShooter(takings);
  return { line: moon === null ? { points } : { points, moon } };
}

function scoreSproyte(rules: SproyteRules, tricks: number[], { mode }: DealEntry): Scored {
  if (mode === null) return { fault: { type: 'no-mode' } };
  return { line: { points: sproytePoints(rules, mode, tricks), mode, tricks } };
}

export function scoreEntry({ game, rules }: Ruleset, entry: DealEntry): Scored {
  const filled = withRemainder(entry.counts, WHOLE[game]);
  const sum = sumOf(filled);
  const seat = filled.indexOf(null);
  if (seat >= 0 && sum < WHOLE[game]) return { fault: { type: 'no-count', seat } };
  if (sum !== WHOLE[game]) return { fault: { type: 'wrong-sum', sum } };
  const counts = filled.filter((count) => count !== null);
  return game === 'hearts' ? scoreHearts(rules, counts, entry) : scoreSproyte(rules, counts, entry);
}

export function withMoon(draft: Draft, shooter: Seat): Draft {
  const counts = draft.counts.map((_, seat) => (seat === shooter ? WHOLE.hearts : 0));
  return { ...draft, counts, queen: shooter, asked: shooter };
}
