import * as z from 'zod/mini';
import type { Opening, RecordFormat } from '../../../engine/record.ts';
import {
  CARD,
  CARDS,
  insistDistinct,
  listShape,
  readShape,
  seatShape,
} from '../../../engine/shape.ts';
import { HAND_SIZE, SEATS, type SproyteDeal, type SproyteTypes, STOCK_SIZE } from './types.ts';

const SHAPE = z.object({
  dealer: seatShape(SEATS),
  cut: CARD,
  hands: listShape(listShape(CARD, HAND_SIZE), SEATS),
  stock: listShape(CARD, STOCK_SIZE),
  exchanges: listShape(z.object({ seat: seatShape(SEATS), discards: CARDS }), SEATS),
});

function read(record: unknown): Opening<SproyteTypes> {
  const { exchanges, ...setup } = readShape(SHAPE, record);
  insistDistinct([...setup.hands.flat(), ...setup.stock], 'the hands and the stock');
  return { setup, swaps: exchanges.map(({ seat, discards }) => ({ seat, cards: discards })) };
}

function write(deal: SproyteDeal): object {
  const { dealer, cut, hands, stock } = deal.setup;
  const exchanges = deal.exchanges.map(({ seat, discards }) => ({ seat, discards }));
  return { dealer, cut, hands, stock, exchanges };
}

export const sproyteRecords: RecordFormat<SproyteTypes> = { read, write };
