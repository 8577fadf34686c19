import './card-situation.css';
import type { ReactNode } from 'react';
import type { Card } from '../../../cards/card.ts';
import type { Play, Ranking } from '../../../engine/trick.ts';
import { useSettings } from '../../platform/settings.ts';
import { arrangeHand } from '../../table/hand-layout.ts';
import { CardRow } from '../../ui/cards/CardFace.tsx';
import { useHintText } from './text.ts';

interface CardsProps {
  readonly caption: string;
  readonly cards: readonly Card[];
  readonly className?: string;
}

export function CaptionedCards({ caption, cards, className = '' }: CardsProps): ReactNode {
  const text = useHintText();
  return (
    <figure className={`captioned-cards ${className}`}>
      <figcaption>{caption}</figcaption>
      {cards.length > 0 ? <CardRow cards={cards} /> : <p>{text.noCards}</p>}
    </figure>
  );
}

interface Props {
  readonly hand: readonly Card[];
  /** Null at a pass or an exchange. */
  readonly trick: readonly Play[] | null;
  readonly ranking: Ranking;
}

/** What a seat has before it at one decision. */
export function CardSituation({ hand, trick, ranking }: Props): ReactNode {
  const text = useHintText();
  const onTable = trick?.map(({ card }) => card) ?? [];
  return (
    <div className="card-situation on-felt">
      {onTable.length > 0 && <CaptionedCards caption={text.onTable} cards={onTable} />}
      {trick?.length === 0 && <p>{text.yourLead}</p>}
      <CaptionedCards caption={text.hand} cards={arrangeHand(hand, ranking, useSettings())} />
    </div>
  );
}
