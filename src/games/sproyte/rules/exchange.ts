import { at } from '../../../cards/at.ts';
import { type Seat, seatAfter } from '../../../engine/seats.ts';
import { type ExchangeCounts, HAND_SIZE, SEATS, STOCK_SIZE } from './deal.ts';

/** Each player's own share of the stock, in turn. What one leaves, the next may take. */
const SHARES: readonly number[] = [8, 5, 3];

export interface Allowance {
  readonly share: number;
  readonly leftOver: number;
  /** The share and what was left over, but never more than a hand. */
  readonly limit: number;
}

/** Left of the dealer first, the dealer last. */
export function exchangeOrder(dealer: Seat): Seat[] {
  return SHARES.map((_, place) => seatAfter(dealer, place + 1, SEATS));
}

/** What a seat may exchange, once those before it have done so. */
export function allowanceOf(seat: Seat, dealer: Seat, exchanged: ExchangeCounts): Allowance {
  const order = exchangeOrder(dealer);
  const place = order.indexOf(seat);
  let leftOver = 0;
  for (let earlier = 0; earlier < place; earlier++) {
    leftOver += at(SHARES, earlier) - (exchanged[at(order, earlier)] ?? 0);
  }
  const share = at(SHARES, place);
  return { share, leftOver, limit: Math.min(HAND_SIZE, share + leftOver) };
}

export function stockLeft(exchanged: ExchangeCounts): number {
  return exchanged.reduce<number>((left, count) => left - (count ?? 0), STOCK_SIZE);
}
