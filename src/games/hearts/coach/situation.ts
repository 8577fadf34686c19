// What the seat can see of the queen, the moon and the totals.
import { at } from '../../../cards/at.ts';
import { type Card, suitOf } from '../../../cards/card.ts';
import { allSeats, type Seat } from '../../../engine/seats.ts';
import type { SeatOutlook } from '../../common/outlook.ts';
import { type HeartsTypes, SEATS } from '../rules/deal.ts';
import { QUEEN_OF_SPADES, takingsOf } from '../rules/scoring.ts';

export type HeartsOutlook = SeatOutlook<HeartsTypes>;

/** The spades that can win the queen. */
export function isTopSpade(card: Card): boolean {
  return card === 'AS' || card === 'KS';
}

export function isLowSpade(card: Card): boolean {
  return suitOf(card) === 'S' && card !== QUEEN_OF_SPADES && !isTopSpade(card);
}

/** The seats that have taken a heart or the queen. */
export function takersIn({ request }: HeartsOutlook): Seat[] {
  const { penalties } = takingsOf(request.plays);
  return allSeats(SEATS).filter((seat) => at(penalties, seat) > 0);
}

export function mayShoot(outlook: HeartsOutlook): boolean {
  return takersIn(outlook).every((seat) => seat === outlook.request.seat);
}

export function anotherMayShoot(outlook: HeartsOutlook): boolean {
  const takers = takersIn(outlook);
  return takers.length <= 1 && !takers.includes(outlook.request.seat);
}

/** The one other seat with the lowest total. Null if the totals are not known, or it is shared. */
export function chiefRival({ request }: HeartsOutlook): Seat | null {
  const { totals, seat } = request;
  if (!totals) return null;
  const others = allSeats(SEATS).filter((other) => other !== seat);
  const lowest = Math.min(...others.map((other) => at(totals, other)));
  const [rival = null, ...level] = others.filter((other) => at(totals, other) === lowest);
  return level.length === 0 ? rival : null;
}
