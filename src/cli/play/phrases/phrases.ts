import type { Mode } from '../../../games/sproyte/rules/mode.ts';

export type Place = 'south' | 'west' | 'north' | 'east';

/** What the terminal game says, beyond the card-table words. Cards and names come ready to show. */
export interface Phrases {
  readonly you: string;
  readonly places: Record<Place, string>;
  readonly randomLevel: string;
  players(names: string): string;
  heartsGoal(target: number): string;
  sproyteGoal(deals: number): string;
  readonly helpHint: string;
  readonly help: readonly string[];

  deal(number: number): string;
  readonly noPass: string;
  dealtAndCut(dealer: string, card: string): string;
  readonly aims: Record<Mode, (trumps: string) => string>;
  readonly aceIsLow: string;
  received(cards: string, giver: string): string;
  exchanged(name: string, count: number): string;
  drew(cards: string): string;
  trick(number: number, of: number): string;
  tookTrick(name: string): string;
  points(count: number): string;
  readonly heartsOpened: string;
  readonly restIsPlayedOut: string;
  shotMoon(name: string): string;

  readonly labels: Record<'hand' | 'legal' | 'points' | 'tricks' | 'deal' | 'total', string>;
  askPass(direction: string, receiver: string): string;
  askExchange(limit: number): string;
  readonly askCard: string;
  askOnlyCard(card: string): string;

  notACard(text: string): string;
  ambiguous(text: string, cards: string): string;
  notHeld(card: string): string;
  namedTwice(card: string): string;
  readonly oneCard: string;
  threeCards(named: number): string;
  tooManyDiscards(limit: number): string;
  readonly undone: string;
  readonly nothingToUndo: string;

  readonly youWon: string;
  won(name: string): string;
  sharedWin(names: string): string;
  readonly assisted: string;
  readonly stopped: string;
}
