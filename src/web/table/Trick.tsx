import './trick.css';
import { type ReactNode, type RefObject, useEffect, useLayoutEffect, useRef } from 'react';
import type { Card } from '../../cards/card.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Play } from '../../engine/trick.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import { CardFace } from '../ui/cards/CardFace.tsx';
import { type GameUi, useVoice } from './game-ui.ts';
import { arrive, type Flight, fly, slideFrom, sweep } from './motion.ts';
import { edgeOf, ownSeat, type Scene, trickOnTable } from './scene.ts';

interface TrickAreaProps {
  readonly scene: Scene;
  /** Where the card that this seat just played lay in the hand. */
  readonly playedFrom: RefObject<DOMRect | null>;
  /** The card that brought a highlight. */
  readonly marked: Card | undefined;
}

interface CardProps extends TrickAreaProps {
  readonly play: Play;
  readonly winner: Seat | null;
}

function TrickCard({ scene, playedFrom, marked, play, winner }: CardProps): ReactNode {
  const { words, nameOf } = useVoice(scene.snapshot);
  const element = useRef<HTMLDivElement>(null);
  const travelled = useRef(!scene.animated);
  const sweptTo = scene.phase === 'sweeping' ? winner : null;

  useLayoutEffect(() => {
    if (!element.current || travelled.current) return;
    travelled.current = true;
    const from = play.seat === ownSeat(scene.snapshot) ? playedFrom.current : null;
    if (from) slideFrom(element.current, from);
    else arrive(element.current, play.seat);
    playedFrom.current = null;
  });

  useLayoutEffect(() => {
    if (element.current && sweptTo !== null) sweep(element.current, sweptTo);
  }, [sweptTo]);

  return (
    <div
      ref={element}
      className={play.seat === winner ? 'trick-card winning' : 'trick-card'}
      data-place={edgeOf(scene.snapshot, play.seat)}
      data-marked={play.card === marked}
      role="img"
      aria-label={`${nameOf(play.seat)}: ${words.card(play.card)}`}
    >
      <CardFace card={play.card} />
    </div>
  );
}

export function TrickArea(props: TrickAreaProps): ReactNode {
  const { scene } = props;
  const { text } = useVoice(scene.snapshot);
  const { plays, winner } = trickOnTable(scene);
  return (
    <section className="trick" aria-label={text.table.trick}>
      {plays.map((play) => (
        <TrickCard key={play.card} {...props} play={play} winner={winner} />
      ))}
    </section>
  );
}

/** A few backs suggest a whole hand. */
const BACKS_DEALT = 6;

function flightsOf(snapshot: Snapshot, ui: GameUi): Flight[] {
  const { happened, players } = snapshot;

  if (happened.type === 'swap')
    return ui.swap?.flights(snapshot, happened.seat, happened.count) ?? [];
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
  const { ui } = useVoice(snapshot);
  const flown = useRef<unknown>(null);
  useEffect(() => {
    if (!layer.current || !animated || flown.current === snapshot.happened) return;
    flown.current = snapshot.happened;
    for (const flight of flightsOf(snapshot, ui)) fly(layer.current, flight);
  }, [snapshot, animated, ui]);
  return <div ref={layer} className="flights" />;
}
