// "The rest are mine", from nothing but what the seat knows.
import { type Card, ofSuit, PACK, SUITS, type Suit, suitOf, without } from '../../cards/card.ts';
import type { Game, GameTypes } from '../../engine/game.ts';
import { allSeats } from '../../engine/seats.ts';
import { finishedTricks, openTrick, strengthOf, type Trick } from '../../engine/trick.ts';

/** What a game must tell before its players can claim. */
export interface ClaimTerms {
  /** False where tricks are bad. The claim must then cost no chance of losing one. */
  readonly wantsTricks: boolean;
  /** The cards that the seat knows to be in no hand. */
  readonly outOfPlay: readonly Card[];
}

function hasShownVoid(tricks: readonly Trick[], seat: number, suit: Suit): boolean {
  return tricks.some(({ plays: [lead, ...others] }) => {
    const own = others.find((play) => play.seat === seat);
    return lead && own && suitOf(lead.card) === suit && suitOf(own.card) !== suit;
  });
}

/**
 * The card to lead, if the seat is sure of every trick that is left. It draws trumps and then leads
 * from the top, against an opponent who holds every unseen card that he can, and keeps the best.
 */
export function claimingLead(game: Game, view: GameTypes['view'], terms: ClaimTerms): Card | null {
  const { hand, plays, seat } = view;
  if (openTrick(plays, game.seats).length > 0) return null;
  const ranking = game.ranking(view);
  const strength = (card: Card): number => strengthOf(card, ranking);
  const fromTop = (suit: Suit): Card[] =>
    ofSuit(hand, suit).sort((a, b) => strength(b) - strength(a));
  const tricks = finishedTricks(plays, game.seats, ranking);
  const unseen = without(PACK, [...hand, ...plays.map(({ card }) => card), ...terms.outOfPlay]);

  function threatsIn(suit: Suit): Card[] {
    const mayHold = (other: number): boolean =>
      other !== seat && !hasShownVoid(tricks, other, suit);
    return allSeats(game.seats).some(mayHold) ? ofSuit(unseen, suit) : [];
  }

  function isSure(suit: Suit): boolean {
    const threats = threatsIn(suit);
    const longest = Math.min(threats.length, hand.length);
    const own = fromTop(suit);
    const mayRuff = suit === ranking.trump && longest > own.length;
    // After so many rounds the suit is exhausted, and any card of it wins.
    const contested = terms.wantsTricks ? own.slice(0, longest) : own;
    const isHighest = (card: Card): boolean =>
      threats.every((threat) => strength(threat) < strength(card));
    return !mayRuff && contested.every(isHighest);
  }

  if (!SUITS.every(isSure)) return null;
  const suits = ranking.trump ? [ranking.trump, ...SUITS] : SUITS;
  const tops = suits.flatMap((suit) => fromTop(suit).slice(0, 1));
  return tops.find((card) => game.ruleAgainst(view, card) === null) ?? null;
}
