// Names and seats, put right in mid-match.
import { at } from '../../cards/at.ts';
import { type Seat, seatAfter } from '../../engine/seats.ts';
import { cleanName, nameKey } from '../../input/names.ts';
import { type DealDraft, type PadDeal, padRulesOf } from './deal.ts';
import { withNextSitter } from './editing.ts';
import type { Pad } from './pad.ts';
import { nameFaults } from './seating.ts';

export interface Place {
  /** The seat that this person has had until now. */
  readonly from: Seat;
  readonly name: string;
}

/** Takes everyone in the new order, and the present seat of whoever deals next. */
export function mendSeats(pad: Pad, places: readonly Place[], dealer: Seat): Pad {
  const players = places.map(({ name }) => cleanName(name));
  const order = places.map(({ from }) => from);
  const isEveryone = pad.players.every((_, seat) => order.includes(seat));
  if (!isEveryone || order.length !== pad.players.length) return pad;
  if (nameFaults(players).some(Boolean)) return pad;

  const kinds = padRulesOf(pad.game).marks;
  const moved = (seat: Seat): Seat => order.indexOf(seat);

  function moveDeal({ counts, marks, out }: PadDeal): PadDeal {
    const movedMarks = Object.entries(marks).map(([name, mark]) => {
      const isSeat = kinds[name] === 'seat' && typeof mark === 'number';
      return [name, isSeat ? moved(mark) : mark];
    });
    return {
      counts: order.map((from) => counts[from] ?? null),
      marks: Object.fromEntries(movedMarks),
      ...(out !== undefined && { out: moved(out) }),
    };
  }

  function moveDraft(draft: DealDraft): DealDraft {
    const deal = moveDeal(draft);
    return { ...deal, asked: Math.max(0, deal.counts.indexOf(null)) };
  }

  // Another name may be another member, so only an unchanged name keeps its id.
  const keepsName = ({ from, name }: Place): boolean =>
    nameKey(name) === nameKey(at(pad.players, from));
  const memberIds = Object.entries(pad.memberIds).map(([club, ids]) => [
    club,
    places.map((place) => (keepsName(place) ? (ids[place.from] ?? null) : null)),
  ]);

  return withNextSitter({
    ...pad,
    players,
    memberIds: Object.fromEntries(memberIds),
    firstDealer: seatAfter(moved(dealer), -pad.deals.length, players.length),
    deals: pad.deals.map(moveDeal),
    next: moveDraft(pad.next),
    correction: pad.correction && { ...pad.correction, draft: moveDraft(pad.correction.draft) },
  });
}
