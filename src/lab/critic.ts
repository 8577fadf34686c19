// The critic sees every hand. It serves only to tell, in training, how much a move changed.
import type { Seat } from '../engine/seats.ts';
import type { Features } from '../net/features.ts';
import { rankIn, SUIT_COUNT } from '../search/codes.ts';
import { END_PATTERNS, highEnd, lowEnd, patternOf } from '../search/expert/patterns.ts';
import { KINDS, type Playout } from '../search/expert/playout.ts';
import { ASIDE, type Position } from '../search/position.ts';
import { type Ranks, size } from '../search/ranks.ts';

function inHands(position: Position, suit: number): Ranks {
  return position.unplayed(suit) & ~position.held(ASIDE, suit);
}

function describeHand(features: Features, playout: Playout, seat: Seat, places: number): void {
  const { position } = playout;
  const place = places === 1 ? 0 : playout.placeOf(seat);
  const perSuit = features.group;
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    const held = position.held(seat, suit);
    const live = inHands(position, suit);
    const pattern = patternOf(held, live);
    const kind = place * KINDS + playout.kindOf(suit);
    features.group = perSuit;
    features.triple(kind, places * KINDS, size(held), 7, size(live & ~held) >> 1, 6);
    features.pair(kind, places * KINDS, lowEnd(pattern), END_PATTERNS);
    features.pair(kind, places * KINDS, highEnd(pattern), END_PATTERNS);
  }
}

export function describeAllHands(features: Features, playout: Playout): void {
  playout.describe(features);
  const perSeat = features.group;
  const { seats, turn } = playout.position;
  for (let seat = 0; seat < seats; seat++) {
    if (seat === turn) continue;
    features.group = perSeat;
    describeHand(features, playout, seat, seats);
  }
}

/** The critic's "moves" are the seats, and a seat's score is what it has yet to gain. */
export function describeSeat(features: Features, playout: Playout, seat: Seat): void {
  const { position } = playout;
  const { placed, led } = position;
  const place = playout.placeOf(seat);
  const isWinning = Number(placed > 0 && position.winningSeat() === seat);
  const following = placed === 0 ? 0 : position.held(seat, led);
  const beaters = following >> rankIn(position.winningCard());
  const canDuck = size(beaters) < size(following);
  const outlook = Number(following !== 0) + 2 * Number(beaters !== 0) + 4 * Number(canDuck);
  features.triple(place, 4, placed, 4, isWinning, 2);
  features.triple(place, 4, placed, 4, outlook, 8);
  features.pair(isWinning, 2, position.pot, 64);
  features.one(position.taken(seat), 64);
  features.pair(Number(position.taken(seat) === position.gathered), 2, position.tricksDone, 13);
  describeHand(features, playout, seat, 1);
}
