import './cards.css';
import courts from 'virtual:courts';
import { memo, type ReactNode, useEffect, useId, useState } from 'react';
import { type Card, rankOf, type Suit, suitOf } from '../../../cards/card.ts';
import { useWords } from '../text/useText.ts';
import { PIPS, SUIT_PATHS } from './shapes.ts';

const RETRY_MS = 10_000;

interface PipProps {
  readonly suit: Suit;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly upsideDown?: boolean;
}

function Pip({ suit, x, y, size, upsideDown }: PipProps): ReactNode {
  const scale = (upsideDown ? -size : size) / 100;
  return <path d={SUIT_PATHS[suit]} transform={`translate(${x} ${y}) scale(${scale})`} />;
}

interface CornerProps {
  readonly card: Card;
  /** The height of its letter, in hundredths of the card's width. */
  readonly size: number;
}

function Corner({ card, size }: CornerProps): ReactNode {
  const label = useWords().corners[rankOf(card)];
  const x = size * 0.42 + 1.5;
  const squeezed = label.length > 1 && { textLength: size * 0.8, lengthAdjust: 'spacingAndGlyphs' };
  return (
    <>
      <text x={x} y={size * 0.7 + 5} fontSize={size} {...squeezed}>
        {label}
      </text>
      <Pip suit={suitOf(card)} x={x} y={size * 1.13 + 6} size={size * 0.6} />
    </>
  );
}

interface Court {
  readonly href: string;
  onError(): void;
}

/** Null for a card without a figure. One that did not arrive is null too, and is asked for again. */
function useCourt(card: Card): Court | null {
  const [hasFailed, setHasFailed] = useState(false);
  useEffect(() => {
    if (!hasFailed) return;
    const timer = setTimeout(() => setHasFailed(false), RETRY_MS);
    return () => clearTimeout(timer);
  }, [hasFailed]);
  const href = courts[card];
  return href && !hasFailed ? { href, onError: () => setHasFailed(true) } : null;
}

interface SideProps {
  readonly card: Card;
  readonly court: Court | null;
}

/** One large corner, and one large pip or the figure's head and shoulders. */
function SmallFace({ card, court }: SideProps): ReactNode {
  return (
    <svg className="small-face" viewBox="0 0 100 140" aria-hidden="true">
      {court ? (
        <g className="picture">
          <svg x={39} y={8} width={55} height={124} viewBox="20 0 60 135" aria-hidden="true">
            <image {...court} width={100} height={158} />
          </svg>
          <rect className="court-frame" x={39} y={8} width={55} height={124} rx={2} />
        </g>
      ) : (
        <g className="picture">
          <Pip suit={suitOf(card)} x={60} y={99} size={60} />
        </g>
      )}
      <Corner card={card} size={42} />
    </svg>
  );
}

function Pips({ card }: { readonly card: Card }): ReactNode {
  const suit = suitOf(card);
  const places = PIPS[rankOf(card)];
  if (!places) return <Pip suit={suit} x={50} y={70} size={50} />;
  return places.map(([column, height]) => (
    <Pip
      key={`${column} ${height}`}
      suit={suit}
      x={50 + column * 15.5}
      y={70 + height * 43}
      size={places.length > 8 ? 18.5 : 21}
      upsideDown={height > 0}
    />
  ));
}

/** As in a real pack: the same either way up. */
function LargeFace({ card, court }: SideProps): ReactNode {
  const corner = useId();
  const frame = { x: 23, y: 20, width: 54, height: 100 };
  return (
    <svg className="large-face" viewBox="0 0 100 140" aria-hidden="true">
      <g className="picture">
        {court ? (
          <>
            <image {...court} {...frame} preserveAspectRatio="none" />
            <rect className="court-frame" {...frame} rx={1.5} />
          </>
        ) : (
          <Pips card={card} />
        )}
      </g>
      <g id={corner}>
        <Corner card={card} size={26} />
      </g>
      <use href={`#${corner}`} transform="rotate(180 50 70)" />
    </svg>
  );
}

/** A card's picture; whatever holds it names it for screen readers. Its width picks the face. */
export const CardFace = memo(function CardFace({ card }: { readonly card: Card }): ReactNode {
  const court = useCourt(card);
  return (
    <span className={`card suit-${suitOf(card)}`}>
      <SmallFace card={card} court={court} />
      <LargeFace card={card} court={court} />
    </span>
  );
});

/** For a card no larger than a fingernail. */
export function TinyCard({ card }: { readonly card: Card }): ReactNode {
  return (
    <span className={`card suit-${suitOf(card)}`}>
      <svg viewBox="-1 -1 62 86.8" aria-hidden="true">
        <g transform="translate(6)">
          <Corner card={card} size={52} />
        </g>
      </svg>
    </span>
  );
}

export function SuitSign({ suit }: { readonly suit: Suit }): ReactNode {
  return (
    <svg className={`suit-sign suit-${suit}`} viewBox="-70 -70 140 140" aria-hidden="true">
      <path d={SUIT_PATHS[suit]} />
    </svg>
  );
}

interface Props {
  readonly cards: readonly Card[];
  /** Drawn raised and ringed, such as the winner of a trick. */
  readonly marked?: Card;
}

/** A few cards side by side, as one picture. */
export function CardRow({ cards, marked }: Props): ReactNode {
  const words = useWords();
  return (
    <div className="card-row" role="img" aria-label={words.list(cards.map(words.card))}>
      {cards.map((card) => (
        <span key={card} className={card === marked ? 'winning' : undefined}>
          <CardFace card={card} />
        </span>
      ))}
    </div>
  );
}
