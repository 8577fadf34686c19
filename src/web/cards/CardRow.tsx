import type { ReactNode } from 'react';
import type { Card } from '../../cards/card.ts';
import { useWords } from '../text/useText.ts';
import { CardFace } from './CardFace.tsx';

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
