import type { Card, Rank, Suit } from '../cards/card.ts';
import type { Level } from '../engine/bot.ts';
import type { RuleCode } from '../engine/refusal.ts';
import type { PassDirection } from '../games/hearts/rules/pass.ts';
import type { GameId } from '../games/list.ts';
import type { Mode } from '../games/sproyte/rules/mode.ts';

/** The card-table words that the app and the terminal share. */
export interface Words {
  readonly games: Record<GameId, string>;
  readonly levels: Record<Level, string>;
  readonly suits: Record<Suit, string>;
  readonly ranks: Record<Rank, string>;
  /** What stands in the corner of a card. */
  readonly corners: Record<Rank, string>;
  card(card: Card): string;
  /** "A, B and C". */
  list(items: readonly string[]): string;
  readonly passes: Record<PassDirection, string>;
  readonly modes: Record<Mode, string>;
  /** Why a card may not be played, in one sentence. */
  readonly refusals: Record<RuleCode, (led: Suit) => string>;
}

export const NUMBER_RANKS = {
  '2': '2',
  '3': '3',
  '4': '4',
  '5': '5',
  '6': '6',
  '7': '7',
  '8': '8',
  '9': '9',
  T: '10',
} as const;

export const SUIT_SYMBOLS: Record<Suit, string> = { C: '♣', D: '♦', H: '♥', S: '♠' };

export function listIn(locale: string): (items: readonly string[]) => string {
  const format = new Intl.ListFormat(locale);
  return (items) => format.format(items);
}
