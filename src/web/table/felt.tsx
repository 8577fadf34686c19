import './seat.css';
import './trick.css';
import { type ReactNode, type RefObject, useEffect, useLayoutEffect, useRef } from 'react';
import { type Seat, sumBySeat } from '../../engine/seats.ts';
import type { Play } from '../../engine/trick.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import { CardFace } from '../ui/cards/CardFace.tsx';
import { signed } from '../ui/text/figures.ts';
import { type GameUi, useVoice } from './game-ui.ts';
import { arrive, type Flight, fly, slideFrom, sweep } from './motion.ts';
import { edgeOf, gatheredPlays, ownSeat, type Scene, trickOnTable } from './scene.ts';

interface SeatPlateProps {
  readonly scene: Scene;
  readonly seat: Seat;
  readonly children?: ReactNode;
}

export function SeatPlate({ scene, seat, children }: SeatPlateProps): ReactNode {
  const { snapshot, phase } = scene;
  const voice = useVoice(snapshot);
  const { players, outcomes, dealIndex, toAct, handSizes } = snapshot;
  // The deal's points join the total only when its last trick has been gathered.
  const counted = phase === 'scoring' ? outcomes : outcomes.slice(0, dealIndex);
  const totals = sumBySeat(
    counted.map(({ points }) => points),
    players.length,
  );
  const active = phase === 'live' ? toAct.includes(seat) : trickOnTable(scene).winner === seat;
  const place = edgeOf(snapshot, seat);
  const backs = Array.from({ length: handSizes[seat] ?? 0 }, (_, index) => index);
  return (
    <div className="seat" data-place={place}>
      {place !== 'bottom' && (
        <div className="seat-cards">
          {backs.map((index) => (
            <div key={index} className="card-back" />
          ))}
        </div>
      )}
      <div className="plate" data-spot={seat} data-active={active}>
        <p className="plate-head">
          <span className="plate-name">{voice.nameOf(seat)}</span>
          <span className="unseen">{voice.text.table.total}</span>
          <span className="plate-total">{signed(totals[seat] ?? 0)}</span>
        </p>
        <p className="plate-tally">{voice.ui.tally(snapshot, seat, gatheredPlays(scene), voice)}</p>
        {children}
      </div>
    </div>
  );
}

interface TrickAreaProps {
  readonly scene: Scene;
  /** Where the card that this seat just played lay in the hand. */
  readonly playedFrom: RefObject<DOMRect | null>;
}

interface CardProps extends TrickAreaProps {
  readonly play: Play;
  readonly winner: Seat | null;
}

function TrickCard({ scene, playedFrom, play, winner }: CardProps): ReactNode {
  const { words, nameOf } = useVoice(scene.snapshot);
  const element = useRef<HTMLDivElement>(null);
  const travelled = useRef(!scene.animated);
  const sweptTo = scene.phase === 'sweeping' ? winner : null;

  useLayoutEffect(() => {
    if (!element.current || travelled.current) return;
    travelled.current = true;
    const from = play.seat === scene.snapshot.view.seat ? playedFrom.current : null;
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
      role="img"
      aria-label={`${nameOf(play.seat)}: ${words.card(play.card)}`}
    >
      <CardFace card={play.card} />
    </div>
  );
}

export function TrickArea({ scene, playedFrom }: TrickAreaProps): ReactNode {
  const { text } = useVoice(scene.snapshot);
  const { plays, winner } = trickOnTable(scene);
  return (
    <section className="trick" aria-label={text.table.trick}>
      {plays.map((play) => (
        <TrickCard
          key={play.card}
          scene={scene}
          playedFrom={playedFrom}
          play={play}
          winner={winner}
        />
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
