import { type ReactNode, useEffect, useRef } from 'react';
import type { Snapshot } from '../../table/snapshot.ts';
import { uiOf } from './game-uis.ts';
import { type Flight, fly } from './motion.ts';
import { ownSeat, type Scene } from './scene.ts';

/** A few backs suggest a whole hand. */
const BACKS_DEALT = 6;

function flightsOf(snapshot: Snapshot): Flight[] {
  const { happened, players } = snapshot;
  const ui = uiOf(snapshot);
  if (happened.type === 'swap') return ui.swapFlights(snapshot, happened.seat, happened.count);
  if (happened.type !== 'deal') return [];
  const from = ui.dealer(snapshot);
  return players
    .map((_, to) => ({ from, to, count: BACKS_DEALT }))
    .filter(({ to }) => to !== from && to !== ownSeat(snapshot));
}

/** The layer in which face-down cards are dealt, passed and drawn. */
export function Flights({ scene }: { readonly scene: Scene }): ReactNode {
  const layer = useRef<HTMLDivElement>(null);
  const { snapshot, animated } = scene;
  useEffect(() => {
    if (!layer.current || !animated) return;
    for (const flight of flightsOf(snapshot)) fly(layer.current, flight);
  }, [snapshot, animated]);
  return <div ref={layer} className="flights" />;
}
