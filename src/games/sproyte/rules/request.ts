import * as z from 'zod/mini';
import { at } from '../../../cards/at.ts';
import { sortCards, without } from '../../../cards/card.ts';
import type { View } from '../../../engine/game.ts';
import { type Knowledge, playedBy } from '../../../engine/plausible.ts';
import {
  CARD,
  CARDS,
  countShape,
  insist,
  insistDistinct,
  listShape,
  readShape,
  seatShape,
} from '../../../engine/shape.ts';
import { allowanceOf, exchangeOrder } from './exchange.ts';
import type { SproyteRules } from './options.ts';
import { HAND_SIZE, SEATS, type SproyteTypes, type SproyteView } from './types.ts';

const SHAPE = z.object({
  dealer: seatShape(SEATS),
  cut: CARD,
  exchanged: listShape(z.nullable(countShape(HAND_SIZE)), SEATS),
  discards: z.nullish(CARDS),
  drawn: z.nullish(CARDS),
});

/** Either the seat is the next to exchange, or all have done so. */
function insistOnCounts({ seat, dealer, exchanged }: SproyteView): void {
  const order = exchangeOrder(dealer);
  const made = exchanged[seat] === null ? order.indexOf(seat) : SEATS;
  for (const [place, each] of order.entries()) {
    const count = at(exchanged, each);
    if (place >= made) {
      insist(count === null, `Seat ${each} cannot have exchanged before seat ${seat}`);
      continue;
    }
    insist(count !== null, `Seat ${each} must exchange before seat ${seat} can act`);
    const { limit } = allowanceOf(each, dealer, exchanged);
    insist(count <= limit, `Seat ${each} may exchange up to ${limit} cards, not ${count}`);
  }
}

function insistOnOwnExchange(view: SproyteView): void {
  const { seat, hand, plays, discards, drawn } = view;
  const count = view.exchanged[seat] ?? 0;
  insist(discards.length === count, `"discards" must hold ${count} cards, as "exchanged" says`);
  if (!drawn) return;
  insist(drawn.length === count, `"drawn" must hold ${count} cards, as "exchanged" says`);
  insistDistinct(drawn, '"drawn"');
  const [lost] = without(drawn, [...hand, ...playedBy(plays, seat)]);
  insist(lost === undefined, `${lost} was drawn, but the seat neither holds nor played it`);
}

export function readSproyteRequest(
  input: unknown,
  common: View<'sproyte', SproyteRules>,
): Knowledge<SproyteTypes> {
  const { discards, drawn, ...fields } = readShape(SHAPE, input);
  const view: SproyteView = {
    ...common,
    ...fields,
    discards: sortCards(discards ?? []),
    ...(drawn ? { drawn: sortCards(drawn) } : {}),
  };
  insistOnCounts(view);
  insistOnOwnExchange(view);
  const leader = at(exchangeOrder(view.dealer), 0);
  return { view, handSize: HAND_SIZE, given: null, outOfPlay: view.discards, leader };
}
