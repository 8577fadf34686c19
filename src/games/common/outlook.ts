import { type Card, ofSuit, PACK, type Suit, suitOf, without } from '../../cards/card.ts';
import type { Game, GameTypes, Request } from '../../engine/game.ts';
import type { Seat } from '../../engine/seats.ts';
import {
  openTrick,
  type Play,
  type Ranking,
  strengthOf,
  suitLed,
  winningPlay,
} from '../../engine/trick.ts';

/** What a seat can see for itself at one decision. */
export class SeatOutlook<T extends GameTypes = GameTypes> {
  readonly request: Request<T>;
  readonly ranking: Ranking;
  readonly trick: readonly Play[];
  /** Null on lead, and before the play. */
  readonly led: Suit | null;
  readonly playsLast: boolean;
  /** The cards that the others may hold. */
  readonly unseen: readonly Card[];

  /** `outOfPlay` has the cards that the seat has laid aside. */
  constructor(game: Game<T>, request: Request<T>, outOfPlay: readonly Card[]) {
    const { hand, plays } = request;
    this.request = request;
    this.ranking = game.ranking(request);
    this.trick = openTrick(plays, game.seats);
    this.led = suitLed(plays, game.seats);
    this.playsLast = this.trick.length === game.seats - 1;
    this.unseen = without(PACK, [...hand, ...outOfPlay, ...plays.map(({ card }) => card)]);
  }

  get leads(): boolean {
    return this.led === null;
  }

  get cannotFollow(): boolean {
    return this.led !== null && this.lengthOf(this.led) === 0;
  }

  /** Null on lead. */
  get winningSeat(): Seat | null {
    return this.leads ? null : winningPlay(this.trick, this.ranking).seat;
  }

  holds(card: Card): boolean {
    return this.request.hand.includes(card);
  }

  lengthOf(suit: Suit): number {
    return ofSuit(this.request.hand, suit).length;
  }

  isTrump(card: Card): boolean {
    return suitOf(card) === this.ranking.trump;
  }

  /** False for cards of two suits. */
  outranks(card: Card, other: Card): boolean {
    const { ranking } = this;
    return suitOf(card) === suitOf(other) && strengthOf(card, ranking) > strengthOf(other, ranking);
  }

  unseenAbove(card: Card): number {
    return this.unseen.filter((other) => this.outranks(other, card)).length;
  }

  unseenBelow(card: Card): number {
    return this.unseen.filter((other) => this.outranks(card, other)).length;
  }

  /** The share of its suit's unseen cards that the card beats, or all where there are none. */
  heightOf(card: Card): number {
    const unseen = ofSuit(this.unseen, suitOf(card)).length;
    return unseen === 0 ? 1 : this.unseenBelow(card) / unseen;
  }

  /** By `heightOf`, so the two may be of any suits. */
  isHigher(card: Card, other: Card): boolean {
    return this.heightOf(card) > this.heightOf(other);
  }

  isHigh(card: Card): boolean {
    return this.heightOf(card) > 0.5;
  }

  /** One of the two lowest that the seat has in its suit, and low among the unseen. */
  isExit(card: Card): boolean {
    const under = this.request.hand.filter((own) => this.outranks(card, own));
    return !this.isHigh(card) && under.length < 2;
  }

  /** True if the card would hold the trick for now, as any lead does. */
  goesOver(card: Card): boolean {
    return this.#winningCard([card]) === card;
  }

  surelyWins(card: Card): boolean {
    return this.#winningCard(this.playsLast ? [card] : [card, ...this.unseen]) === card;
  }

  #winningCard(toCome: readonly Card[]): Card {
    const { seat } = this.request;
    const plays = [...this.trick, ...toCome.map((card) => ({ seat, card }))];
    return winningPlay(plays, this.ranking).card;
  }
}
