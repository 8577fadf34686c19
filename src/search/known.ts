import type { Card } from '../cards/card.ts';
import { type Random, shuffled } from '../cards/random.ts';
import type { View } from '../engine/game.ts';
import type { Seat } from '../engine/seats.ts';
import type { Play, Ranking } from '../engine/trick.ts';
import { type Code, encode, listCodes, rankIn, suitIn } from './codes.ts';
import type { Holder } from './odds.ts';
import { ASIDE, type Form, Position } from './position.ts';
import { ALL_RANKS, above, below, only } from './ranks.ts';

const ALL_CODES = listCodes(() => ALL_RANKS);

/** In rising order, whatever order the cards came in. */
export function encodeAll(cards: readonly Card[], ranking: Ranking): Code[] {
  return cards.map((card) => encode(card, ranking)).sort((a, b) => a - b);
}

/**
 * The deal as one seat knows it, with every card that it has not seen aside.
 * `watch` is shown each play just before it is made.
 */
export function knownPosition(
  form: Form,
  ranking: Ranking,
  view: View<string, unknown>,
  watch?: (position: Position, card: Code) => void,
): Position {
  const position = new Position(form);
  for (const card of ALL_CODES) position.give(ASIDE, card);
  for (const card of encodeAll(view.hand, ranking)) position.move(card, ASIDE, view.seat);
  for (const { seat, card } of view.plays) {
    const code = encode(card, ranking);
    position.turn = seat;
    position.move(code, ASIDE, seat);
    watch?.(position, code);
    position.play(code);
  }
  position.turn = view.seat;
  return position;
}

/** Gives the seat its hand and the others theirs at random. The rest go aside, and are returned. */
export function dealAround(
  position: Position,
  seat: Seat,
  hand: readonly Code[],
  random: Random,
): Code[] {
  const hidden = ALL_CODES.filter((card) => !hand.includes(card));
  const rest = shuffled(hidden, random);
  for (let each = 0; each < position.seats; each++) {
    const count = position.tricks - (each === seat ? hand.length : 0);
    for (const card of rest.splice(0, count)) position.give(each, card);
  }
  for (const card of hand) position.give(seat, card);
  for (const card of rest) position.give(ASIDE, card);
  return rest;
}

export function handHolder(seat: Seat, form: Form, plays: readonly Play[]): Holder {
  return { seat, room: form.tricks - plays.filter((play) => play.seat === seat).length };
}

/** True when nothing that is still in play lies between two cards, and they are worth the same. */
function touch(position: Position, lower: Code, higher: Code): boolean {
  const suit = suitIn(lower);
  if (suit !== suitIn(higher) || position.worth[lower] !== position.worth[higher]) return false;
  const winning = position.winningCard();
  const onTable = position.placed > 0 && suitIn(winning) === suit ? only(rankIn(winning)) : 0;
  return below(above(position.unseen(suit) | onTable, rankIn(lower)), rankIn(higher)) === 0;
}

/** One card for each run of touching cards in `legal`, which rises. The favourite comes first. */
export function distinctPlays(position: Position, legal: readonly Code[], favourite: Code): Code[] {
  const runs: Code[][] = [];
  for (const card of legal) {
    const run = runs.at(-1) ?? [];
    const last = run.at(-1);
    if (last !== undefined && touch(position, last, card)) run.push(card);
    else runs.push([card]);
  }
  const others = runs.filter((run) => !run.includes(favourite));
  return [favourite, ...others.map((run) => run[0] as Code)];
}
