import './cards.css';
import courts from 'virtual:courts';
import { memo, type ReactNode, useEffect, useState } from 'react';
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

function Corner({ card }: { readonly card: Card }): ReactNode {
  const label = useWords().corners[rankOf(card)];
  const squeezed = label.length > 1 ? { textLength: 31, lengthAdjust: 'spacingAndGlyphs' } : {};
  return (
    <>
      <rect className="card-paper" x={3} y={3} width={29} height={61} rx={6} />
      <text x={17.5} y={32} {...squeezed}>
        {label}
      </text>
      <Pip suit={suitOf(card)} x={17.5} y={50} size={24} />
    </>
  );
}

interface CourtProps {
  readonly address: string;
  readonly fallback: ReactNode;
}

/** A picture that did not arrive gives way to `fallback`, and is asked for again. */
function Court({ address, fallback }: CourtProps): ReactNode {
  const [hasFailed, setHasFailed] = useState(false);
  useEffect(() => {
    if (!hasFailed) return;
    const timer = setTimeout(() => setHasFailed(false), RETRY_MS);
    return () => clearTimeout(timer);
  }, [hasFailed]);

  if (hasFailed) return fallback;
  return (
    <image href={address} x={15} y={7} width={80} height={126} onError={() => setHasFailed(true)} />
  );
}

function Picture({ card }: { readonly card: Card }): ReactNode {
  const suit = suitOf(card);
  const largePip = <Pip suit={suit} x={57} y={92} size={58} />;
  const court = courts[card];
  if (court) return <Court address={court} fallback={largePip} />;
  const places = PIPS[rankOf(card)];
  if (!places) return largePip;
  const pips = places.map(([column, height]) => (
    <Pip
      key={`${column} ${height}`}
      suit={suit}
      x={62 + column * 16}
      y={70 + height * 47}
      size={19}
      upsideDown={height > 0}
    />
  ));
  return (
    <>
      <g className="large-pip">{largePip}</g>
      <g className="pips">{pips}</g>
    </>
  );
}

/**
 * A card's picture; whatever holds it names it for screen readers. A card on a screen is never
 * turned round, so it has one large corner, and no upside-down 6 to mistake for a 9.
 */
export const CardFace = memo(function CardFace({ card }: { readonly card: Card }): ReactNode {
  return (
    <svg className={`card suit-${suitOf(card)}`} viewBox="0 0 100 140" aria-hidden="true">
      <Picture card={card} />
      <Corner card={card} />
    </svg>
  );
});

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
