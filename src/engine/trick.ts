import { at } from '../cards/at.ts';
import { type Card, heightOf, ofSuit, type Suit, suitOf } from '../cards/card.ts';
import type { Seat } from './seats.ts';

export interface Play {
  readonly seat: Seat;
  readonly card: Card;
}

export interface Trick {
  readonly plays: readonly Play[];
  readonly winner: Seat;
}

/** What decides a trick in one deal. */
export interface Ranking {
  readonly trump: Suit | null;
  readonly aceLow: boolean;
}

export const PLAIN_RANKING: Ranking = { trump: null, aceLow: false };

export function strengthOf(card: Card, ranking: Ranking): number {
  return ranking.aceLow && card.startsWith('A') ? -1 : heightOf(card);
}

function beats(card: Card, best: Card, ranking: Ranking): boolean {
  if (suitOf(card) !== suitOf(best)) return suitOf(card) === ranking.trump;
  return strengthOf(card, ranking) > strengthOf(best, ranking);
}

/** The play that holds a trick, whole or not. */
export function winningPlay(trick: readonly Play[], ranking: Ranking): Play {
  return trick.reduce((best, play) => (beats(play.card, best.card, ranking) ? play : best));
}

export function finishedTricks(plays: readonly Play[], seats: number, ranking: Ranking): Trick[] {
  const tricks: Trick[] = [];
  for (let end = seats; end <= plays.length; end += seats) {
    const trick = plays.slice(end - seats, end);
    tricks.push({ plays: trick, winner: winningPlay(trick, ranking).seat });
  }
  return tricks;
}

/** The cards of the unfinished trick; none when someone is to lead. */
export function openTrick(plays: readonly Play[], seats: number): Play[] {
  return plays.slice(plays.length - (plays.length % seats));
}

export function suitLed(plays: readonly Play[], seats: number): Suit | null {
  const lead = openTrick(plays, seats)[0];
  return lead ? suitOf(lead.card) : null;
}

/** Who plays next, once at least one card has been played. */
export function nextPlayer(plays: readonly Play[], seats: number, ranking: Ranking): Seat {
  if (plays.length % seats === 0) return winningPlay(plays.slice(-seats), ranking).seat;
  return (at(plays, -1).seat + 1) % seats;
}

/** The rule of play that all the games have, as a code and its reason. */
export const FOLLOW_SUIT = { 'must-follow-suit': 'it holds a card of the suit led' };

export function failsToFollow(card: Card, hand: readonly Card[], led: Suit | null): boolean {
  return led !== null && suitOf(card) !== led && ofSuit(hand, led).length > 0;
}
