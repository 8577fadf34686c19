import type { Seat } from '../../engine/seats.ts';
import type { Features } from '../../net/features.ts';
import { type Code, rankIn, SUIT_COUNT, suitIn } from '../codes.ts';
import { ASIDE, type Position } from '../position.ts';
import { RANK_COUNT } from '../ranks.ts';
import { KINDS } from './playout.ts';

const LED = 1;
const WENT_UNDER = 2;
const WENT_OVER = 3;
const WON_LAST = 4;
const DISCARDED = 5;
const MANNERS = 6;
/** So many ranks away from a card that was played counts as near it. */
const NEAR = 3;
const RELATIONS = 5;

interface Played {
  readonly rank: number;
  readonly manner: number;
  /** The rank that was winning the trick, if the card followed suit. */
  readonly toBeat: number;
}

const NOT_PLAYED: Played = { rank: 0, manner: 0, toBeat: 0 };

export const rankGroup = (card: Code): number => Math.max(0, Math.ceil((rankIn(card) - 3) / 3));

function mannerOf(position: Position, card: Code): number {
  if (position.placed === 0) return LED;
  if (suitIn(card) !== position.led) return DISCARDED;
  const winning = position.winningCard();
  if (suitIn(winning) !== position.led || card < winning) return WENT_UNDER;
  return position.playsLast() ? WON_LAST : WENT_OVER;
}

function relationTo({ rank, manner, toBeat }: Played, card: Code): number {
  const other = rankIn(card);
  if (manner === NOT_PLAYED.manner) return 0;
  if (other < rank) return other < rank - NEAR ? 0 : 1;
  if (other < toBeat) return 2;
  return other <= rank + NEAR ? 3 : 4;
}

function countOf(plays: readonly Played[], manner: number): number {
  return plays.reduce((count, play) => count + Number(play.manner === manner), 0);
}

/** What each seat has played in each suit, and how. All at the table have seen it. */
export class Trail {
  readonly #plays = Array.from({ length: (ASIDE + 1) * SUIT_COUNT }, (): Played[] => []);

  /** Just before the card is played. */
  note(position: Position, card: Code): void {
    const manner = mannerOf(position, card);
    const toBeat = manner === LED || manner === DISCARDED ? 0 : rankIn(position.winningCard());
    this.#playsOf(position.turn, suitIn(card)).push({ rank: rankIn(card), manner, toBeat });
  }

  /** What the seat's plays say of its holding the card. */
  describe(features: Features, seat: Seat, card: Code, kind: number, unseenInSuit: number): void {
    const plays = this.#playsOf(seat, suitIn(card));
    for (const play of [plays[0] ?? NOT_PLAYED, plays.at(-1) ?? NOT_PLAYED]) {
      features.triple(kind, KINDS, play.manner, MANNERS, relationTo(play, card), RELATIONS);
    }
    const [leads, discards] = [countOf(plays, LED), countOf(plays, DISCARDED)];
    const both = 3 * Math.min(leads, 2) + Math.min(discards, 2);
    features.triple(kind, KINDS, seat === ASIDE ? 0 : 1 + plays.length, 6, unseenInSuit, 9);
    features.triple(kind, KINDS, both, 9, rankGroup(card), 4);
    const discardsElsewhere = this.#total(seat, DISCARDED) - discards;
    features.triple(kind, KINDS, rankIn(card), RANK_COUNT, discardsElsewhere, 3);
    features.triple(kind, KINDS, rankGroup(card), 4, this.#total(seat, LED) - leads, 4);
  }

  #playsOf(seat: Seat, suit: number): Played[] {
    return this.#plays[seat * SUIT_COUNT + suit] as Played[];
  }

  #total(seat: Seat, manner: number): number {
    let total = 0;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      total += countOf(this.#playsOf(seat, suit), manner);
    }
    return total;
  }
}
