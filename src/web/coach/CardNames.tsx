import './card-names.css';
import { Fragment, type ReactNode } from 'react';
import { type Card, rankOf, sortCards, suitOf } from '../../cards/card.ts';
import { SuitSign } from '../cards/CardFace.tsx';
import { useWords } from '../text/useText.ts';

/** Cards as their corners show them. A screen reader gets their names in full. */
export function CardNames({ cards }: { readonly cards: readonly Card[] }): ReactNode {
  const words = useWords();
  const sorted = sortCards(cards);
  return (
    <>
      <span className="card-names" aria-hidden="true">
        {sorted.map((card, place) => (
          <Fragment key={card}>
            {place > 0 && ' '}
            <span>
              {words.corners[rankOf(card)]}
              <SuitSign suit={suitOf(card)} />
            </span>
          </Fragment>
        ))}
      </span>
      <span className="unseen">{words.list(sorted.map(words.card))}</span>
    </>
  );
}
