// What the replay shows of each seat at one moment.
import { at } from '../../cards/at.ts';
import type { Card } from '../../cards/card.ts';
import type { Seat } from '../../engine/seats.ts';
import { arrangeHand, suitOrder } from '../table/hand-layout.ts';
import { endsTrick, gameOf, type Scene } from '../table/scene.ts';
import type { Viewpoint } from './link.ts';
import type { Moment } from './moments.ts';

export interface OpenHand {
  readonly cards: readonly Card[];
  /** What the seat plays or gives away next. */
  readonly leaving: readonly Card[];
  /** What the rules keep it from playing now. */
  readonly barred: readonly Card[];
}

/** A full trick lies still until the next card is played. */
export function sceneOf({ seen }: Moment, seat: Seat): Scene {
  const snapshot = at(seen, seat);
  const phase = endsTrick(snapshot) ? 'resting' : 'live';
  return { snapshot, phase, animated: false, hurried: false, canUndo: false };
}

/** Null for a hand that is hidden from the viewpoint. */
export function openHand(
  { seen, coming }: Moment,
  seat: Seat,
  viewpoint: Omit<Viewpoint, 'done'>,
): OpenHand | null {
  if (!viewpoint.allOpen && seat !== viewpoint.seat) return null;
  const snapshot = at(seen, seat);
  const { view } = snapshot;
  const game = gameOf(snapshot);
  const own = coming.find((action) => action.seat === seat);
  const legal = own ? game.turn(view).legal : view.hand;
  // The suits keep the places that they had when the first card was played.
  const played = view.plays.filter((play) => play.seat === seat).map(({ card }) => card);
  const suits = suitOrder([...view.hand, ...played]);
  return {
    cards: arrangeHand(view.hand, suits, game.ranking(view)),
    leaving: own && 'card' in own ? [own.card] : (own?.cards ?? []),
    barred: view.hand.filter((card) => !legal.includes(card)),
  };
}
