import type { Seat } from '../../engine/seats.ts';
import type { Features } from '../../net/features.ts';
import { type Code, rankIn, SUIT_COUNT, suitIn } from '../codes.ts';
import { MAX_SEATS, type Position } from '../position.ts';
import { RANK_COUNT } from '../ranks.ts';
import { KINDS, type Playout } from './playout.ts';

const LED = 1;
const WENT_UNDER = 2;
const WENT_OVER = 3;
const WON_LAST = 4;
const DISCARDED = 5;
const MANNERS = 6;
/** By how many ranks lie between two cards, how near they are. */
const NEARNESS = [0, 0, 1, 2, 2];
const FAR = 3;
const RELATIONS = 3 * (FAR + 1);
const RANK_GROUPS = 4;
/** So many of a seat's latest discards are set beside each card that it may hold. */
const TELLING_DISCARDS = 3;

interface Played {
  readonly card: Code;
  readonly manner: number;
  /** The card that was winning the trick, if this one followed suit under it. */
  readonly under: Code;
}

const NOT_PLAYED: Played = { card: 0, manner: 0, under: 0 };

const rankGroup = (card: Code): number => Math.max(0, Math.ceil((rankIn(card) - 3) / 3));

function mannerOf(position: Position, card: Code): number {
  if (position.placed === 0) return LED;
  if (suitIn(card) !== position.led) return DISCARDED;
  const winning = position.winningCard();
  if (suitIn(winning) !== position.led || card < winning) return WENT_UNDER;
  return position.playsLast() ? WON_LAST : WENT_OVER;
}

/** Whether `other` is lower, higher and as harmless, or higher still; and how near. */
function relationTo({ card, under }: Played, other: Code): number {
  const side = other < card ? 0 : other < under ? 1 : 2;
  return side * (FAR + 1) + (NEARNESS[Math.abs(other - card)] ?? FAR);
}

function countOf(plays: readonly Played[], manner: number): number {
  let count = 0;
  for (const play of plays) count += Number(play.manner === manner);
  return count;
}

/** How often a suit was led and discarded, as one of nine. */
function usesOf(plays: readonly Played[]): number {
  return 3 * Math.min(countOf(plays, LED), 2) + Math.min(countOf(plays, DISCARDED), 2);
}

/** What each seat has played in each suit, and how. All at the table have seen it. */
export class Trail {
  readonly #plays = Array.from({ length: MAX_SEATS * SUIT_COUNT }, (): Played[] => []);
  /** By seat, the latest first. */
  readonly #discards = Array.from({ length: MAX_SEATS }, (): Code[] => []);

  /** Just before the card is played. */
  note(position: Position, card: Code): void {
    const manner = mannerOf(position, card);
    const winning = position.winningCard();
    // Under a ruff, every card of the suit loses.
    const limit = suitIn(winning) === suitIn(card) ? winning : card + RANK_COUNT;
    const under = manner === WENT_UNDER ? limit : 0;
    this.#playsOf(position.turn, suitIn(card)).push({ card, manner, under });
    if (manner === DISCARDED) this.#discards[position.turn]?.unshift(card);
  }

  countIn(seat: Seat, suit: number): number {
    return this.#playsOf(seat, suit).length;
  }

  /** What the seat has done in this suit, and in each of the others. */
  describeSuit(features: Features, playout: Playout, seat: Seat, suit: number): void {
    const kind = playout.kindOf(suit);
    const plays = this.#playsOf(seat, suit);
    for (const { manner, card } of [plays[0] ?? NOT_PLAYED, plays.at(-1) ?? NOT_PLAYED]) {
      features.triple(kind, KINDS, manner, MANNERS, rankIn(card), RANK_COUNT);
    }
    features.pair(kind, KINDS, usesOf(plays), 9);
    const perSuit = features.group;
    for (let other = 0; other < SUIT_COUNT; other++) {
      if (other === suit) continue;
      const kinds = kind * KINDS + playout.kindOf(other);
      const played = this.#playsOf(seat, other);
      const isVoid = Number(playout.position.shownVoid(seat, other));
      const { manner, card } = played.at(-1) ?? NOT_PLAYED;
      features.group = perSuit;
      features.triple(kinds, KINDS * KINDS, isVoid, 2, usesOf(played), 9);
      features.triple(kinds, KINDS * KINDS, manner, MANNERS, rankGroup(card), RANK_GROUPS);
    }
  }

  /** What the seat played when it could have played this card. */
  describeCard(features: Features, playout: Playout, seat: Seat, card: Code): void {
    const kind = playout.kindOf(suitIn(card));
    const plays = this.#playsOf(seat, suitIn(card));
    for (let index = 0; index < plays.length; index++) {
      const play = plays[index] as Played;
      const how = (kind * MANNERS + play.manner) * 2 + Math.min(index, 1);
      features.row(how * RELATIONS + relationTo(play, card), 0);
    }
    features.group += KINDS * MANNERS * 2 * RELATIONS;

    const discards = this.#discards[seat] as Code[];
    for (let index = 0; index < Math.min(discards.length, TELLING_DISCARDS); index++) {
      const discard = discards[index] as Code;
      const thrown = playout.kindOf(suitIn(discard)) * RANK_GROUPS + rankGroup(discard);
      features.row((thrown * KINDS + kind) * RANK_COUNT + rankIn(card), 0);
    }
    features.group += KINDS * RANK_GROUPS * KINDS * RANK_COUNT;
  }

  #playsOf(seat: Seat, suit: number): Played[] {
    return this.#plays[seat * SUIT_COUNT + suit] as Played[];
  }
}
