import { type Card, PACK, without } from '../cards/card.ts';
import { sumOf } from '../cards/sum.ts';
import type { Game, GameTypes } from './game.ts';
import { allSeats, type Seat } from './seats.ts';
import { insist, insistDistinct } from './shape.ts';
import { nextPlayer, type Play } from './trick.ts';

/** A seat's view, and what it tells of the cards that the seat does not hold. */
export interface Knowledge<T extends GameTypes> {
  readonly view: T['view'];
  /** Cards that another seat is known to have held when play began. */
  readonly given: { readonly seat: Seat; readonly cards: readonly Card[] } | null;
  readonly outOfPlay: readonly Card[];
  /** Who leads the first trick, unless the cards decide that. */
  readonly leader: Seat | null;
}

/** The unseen part of a hand: how many cards it has, and which they might be. */
interface Gap {
  readonly size: number;
  readonly candidates: readonly Card[];
}

export function playedBy(plays: readonly Play[], seat: Seat): Card[] {
  return plays.filter((play) => play.seat === seat).map(({ card }) => card);
}

/** Throws unless the plays were made in turn, and the viewer is the next to play. */
export function insistOnTurnOrder<T extends GameTypes>(
  game: Game<T>,
  { view, leader }: Knowledge<T>,
): void {
  const ranking = game.ranking(view);
  const seats = [...view.plays.map(({ seat }) => seat), view.seat];
  for (const [index, seat] of seats.entries()) {
    const before = view.plays.slice(0, index);
    const due = index === 0 ? (leader ?? seat) : nextPlayer(before, game.seats, ranking);
    insist(seat === due, `Play ${index} belongs to seat ${due}, not to seat ${seat}`);
  }
}

/** The first rule that a seat has broken, if it still holds these cards. */
function faultOf<T extends GameTypes>(
  game: Game<T>,
  view: T['view'],
  seat: Seat,
  held: readonly Card[],
): string | null {
  let hand = [...held, ...playedBy(view.plays, seat)];
  for (const [index, play] of view.plays.entries()) {
    if (play.seat !== seat) continue;
    const rule = game.ruleAgainst({ ...view, hand, plays: view.plays.slice(0, index) }, play.card);
    if (rule) return `Play ${index}, ${play.card} by seat ${seat}, breaks the rule ${rule}`;
    hand = without(hand, [play.card]);
  }
  return null;
}

/** Hall's theorem: the gaps can be filled if every group of them has enough candidates. */
function canFill(gaps: readonly Gap[]): boolean {
  const groups = gaps.reduce<Gap[][]>(
    (found, gap) => found.flatMap((group) => [group, [...group, gap]]),
    [[]],
  );
  return groups.every((group) => {
    const candidates = new Set(group.flatMap((gap) => gap.candidates));
    return candidates.size >= sumOf(group, (gap) => gap.size);
  });
}

/** Throws unless the unseen cards can lie so that every play so far was legal. */
export function insistOnLayout<T extends GameTypes>(game: Game<T>, known: Knowledge<T>): void {
  const { view, given, outOfPlay } = known;
  const held = allSeats(game.seats).map((seat) => {
    if (seat === view.seat) return view.hand;
    return seat === given?.seat ? without(given.cards, playedBy(view.plays, seat)) : [];
  });
  const placed = [...held.flat(), ...view.plays.map(({ card }) => card), ...outOfPlay];
  insistDistinct(placed, 'the hand, the plays and the cards given away');
  const unseen = without(PACK, placed);

  const gaps = held.map((cards, seat): Gap => {
    const left = game.handSize - playedBy(view.plays, seat).length;
    const fits = seat === view.seat ? cards.length === left : cards.length <= left;
    insist(fits, `Seat ${seat} should hold ${left} cards, not ${cards.length}`);
    const fault = faultOf(game, view, seat, cards);
    insist(fault === null, fault ?? '');
    if (cards.length === left) return { size: 0, candidates: [] };
    // A play is only ever illegal because of some one card held, so each can be tried alone.
    const candidates = unseen.filter((card) => faultOf(game, view, seat, [card]) === null);
    return { size: left - cards.length, candidates };
  });
  insist(canFill(gaps), 'The unseen cards cannot lie so that every play was legal');
}
