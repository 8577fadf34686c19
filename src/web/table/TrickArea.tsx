import './trick.css';
import { type ReactNode, type RefObject, useLayoutEffect, useRef } from 'react';
import type { Seat } from '../../engine/seats.ts';
import type { Play } from '../../engine/trick.ts';
import { CardFace } from '../cards/CardFace.tsx';
import { arrive, slideFrom, sweep } from './motion.ts';
import { placeOf, type Scene, trickOnTable } from './scene.ts';
import { useVoice } from './voice.ts';

interface Props {
  readonly scene: Scene;
  /** Where the card that this seat just played lay in the hand. */
  readonly playedFrom: RefObject<DOMRect | null>;
}

interface CardProps extends Props {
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
      data-place={placeOf(scene.snapshot, play.seat)}
      role="img"
      aria-label={`${nameOf(play.seat)}: ${words.card(play.card)}`}
    >
      <CardFace card={play.card} />
    </div>
  );
}

export function TrickArea({ scene, playedFrom }: Props): ReactNode {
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
