import type { ReactNode } from 'react';
import { type Card, PACK, rankOf, suitOf } from '../../cards/card.ts';
import type { Reason } from '../../coach/types.ts';
import type { Choice } from '../../engine/game.ts';
import type { GameId } from '../../games/list.ts';
import { SUIT_SYMBOLS } from '../../words/words.ts';
import { useWords } from '../text/useText.ts';
import { CardNames } from './CardNames.tsx';
import { useExplain } from './useExplain.ts';

/** Cards written short, such as "6♥ Q♠". The brackets make `split` keep them. */
const SHORT_CARDS = /(\w+[♣♦♥♠](?: \w+[♣♦♥♠])*)/;

interface Props {
  readonly reason: Reason;
  readonly best: Choice;
  readonly game: GameId;
}

/** The coach's reason. In plain type a heart is as dark as a spade, so suits get their colours. */
export function Explanation({ reason, best, game }: Props): ReactNode {
  const { corners } = useWords();
  const explain = useExplain();
  const short = (card: Card): string => corners[rankOf(card)] + SUIT_SYMBOLS[suitOf(card)];

  function draw(part: string): ReactNode {
    const names = part.split(' ');
    const cards = PACK.filter((card) => names.includes(short(card)));
    return cards.length > 0 ? <CardNames key={part} cards={cards} /> : part;
  }

  return <p>{explain(reason, best, game).split(SHORT_CARDS).map(draw)}</p>;
}
