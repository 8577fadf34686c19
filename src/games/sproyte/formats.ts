import * as z from 'zod/mini';
import { at } from '../../cards/at.ts';
import { PACK, sortCards, without } from '../../cards/card.ts';
import type { View } from '../../engine/game.ts';
import { type Knowledge, playedBy } from '../../engine/plausible.ts';
import type { Opening } from '../../engine/record.ts';
import {
  CARD,
  CARDS,
  countShape,
  insist,
  insistDistinct,
  listShape,
  readShape,
  seatShape,
} from '../../engine/shape.ts';
import type { GameFormats } from '../common/description.ts';
import {
  HAND_SIZE,
  SEATS,
  type SproyteDeal,
  type SproyteTypes,
  type SproyteView,
  STOCK_SIZE,
} from './rules/deal.ts';
import { allowanceOf, exchangeOrder } from './rules/exchange.ts';
import type { SproyteRules } from './rules/options.ts';

const RECORD = z.object({
  dealer: seatShape(SEATS),
  cut: CARD,
  hands: listShape(listShape(CARD, HAND_SIZE), SEATS),
  stock: listShape(CARD, STOCK_SIZE),
  exchanges: listShape(z.object({ seat: seatShape(SEATS), discards: CARDS }), SEATS),
});

function readRecord(record: unknown): Opening<SproyteTypes> {
  const { exchanges, ...setup } = readShape(RECORD, record);
  insistDistinct([...setup.hands.flat(), ...setup.stock], 'the hands and the stock');
  return { setup, swaps: exchanges.map(({ seat, discards }) => ({ seat, cards: discards })) };
}

function writeRecord(deal: SproyteDeal): object {
  const { dealer, cut, hands, stock } = deal.setup;
  const exchanges = deal.exchanges.map(({ seat, discards }) => ({ seat, discards }));
  return { dealer, cut, hands, stock, exchanges };
}

const REQUEST = z.object({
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

function readRequest(
  input: unknown,
  common: View<'sproyte', SproyteRules>,
): Knowledge<SproyteTypes> {
  const { discards, drawn, ...fields } = readShape(REQUEST, input);
  const view: SproyteView = {
    ...common,
    ...fields,
    discards: sortCards(discards ?? []),
    ...(drawn ? { drawn: sortCards(drawn) } : {}),
  };
  insistOnCounts(view);
  insistOnOwnExchange(view);
  const leader = at(exchangeOrder(view.dealer), 0);
  return { view, given: null, outOfPlay: view.discards, leader };
}

export const sproyteFormats: GameFormats<SproyteTypes> = {
  record: { read: readRecord, write: writeRecord },
  request: readRequest,
  writeSetup(digits, { dealer, cut, hands, stock }) {
    digits.below(SEATS, dealer);
    digits.oneOf(PACK, cut);
    digits.piles(hands);
    digits.drawn(without(PACK, hands.flat()), stock);
  },
  readSetup(digits) {
    const dealer = digits.below(SEATS);
    const cut = digits.oneOf(PACK);
    const hands = digits.piles(Array(SEATS).fill(HAND_SIZE));
    return { dealer, cut, hands, stock: digits.drawn(without(PACK, hands.flat()), STOCK_SIZE) };
  },
};
