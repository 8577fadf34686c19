import './card-names.css';
import { Fragment, type ReactNode } from 'react';
import { type Card, PACK, rankOf, sortCards, suitOf } from '../../../cards/card.ts';
import { explain } from '../../../coach/explain.ts';
import type { Reason } from '../../../coach/types.ts';
import type { Choice } from '../../../engine/game.ts';
import type { GameId } from '../../../games/list.ts';
import { shortName } from '../../../words/words.ts';
import { SuitSign } from '../../ui/cards/CardFace.tsx';
import { useLanguage, useWords } from '../../ui/text/useText.ts';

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

/** Cards written short, such as "6♥ Q♠". The brackets make `split` keep them. */
const SHORT_CARDS = /(\w+[♣♦♥♠](?: \w+[♣♦♥♠])*)/;

interface Props {
  readonly reason: Reason;
  readonly best: Choice;
  readonly game: GameId;
}

/** The coach's reason. In plain type a heart is as dark as a spade, so suits get their colours. */
export function Explanation({ reason, best, game }: Props): ReactNode {
  const words = useWords();
  const language = useLanguage();

  function draw(part: string): ReactNode {
    const names = part.split(' ');
    const cards = PACK.filter((card) => names.includes(shortName(card, words)));
    return cards.length > 0 ? <CardNames key={part} cards={cards} /> : part;
  }

  return <p>{explain(reason, best, game, language).split(SHORT_CARDS).map(draw)}</p>;
}
