import './card-names.css';
import { Fragment, type ReactNode } from 'react';
import { type Card, PACK, rankOf, sortCards, suitOf } from '../../../cards/card.ts';
import { advise, explain, isForMatch } from '../../../coach/explain.ts';
import { coachOf } from '../../../coach/games.ts';
import type { NamedIdea, Rating, Reason } from '../../../coach/types.ts';
import { cardsOf } from '../../../engine/actions.ts';
import type { Choice } from '../../../engine/game.ts';
import type { CoachWords } from '../../../games/common/coach.ts';
import type { GameId } from '../../../games/list.ts';
import { shortName } from '../../../words/words.ts';
import { SuitSign } from '../../ui/cards/CardFace.tsx';
import { useFigures } from '../../ui/text/figures.ts';
import { useLanguage, useWords } from '../../ui/text/useText.ts';
import { useHintText } from './text.ts';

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

export interface Grounds {
  readonly game: GameId;
  readonly best: Choice;
  readonly reason: Reason;
  readonly idea?: NamedIdea | null | undefined;
}

/** The coach's figures. In plain type a heart is as dark as a spade, so suits get their colours. */
export function Explanation({ reason, best, game }: Grounds): ReactNode {
  const words = useWords();
  const language = useLanguage();

  function draw(part: string): ReactNode {
    const names = part.split(' ');
    const cards = PACK.filter((card) => names.includes(shortName(card, words)));
    return cards.length > 0 ? <CardNames key={part} cards={cards} /> : part;
  }

  return <p>{explain(reason, best, game, language).split(SHORT_CARDS).map(draw)}</p>;
}

/** Empty where there is neither an idea nor a word on the totals. */
export function useAdvice({ idea, reason, game }: Grounds): string {
  return advise(idea, reason, game, useLanguage());
}

/** The idea behind a choice, or failing that, the figures. */
export function Why(grounds: Grounds): ReactNode {
  const advice = useAdvice(grounds);
  return advice ? <p>{advice}</p> : <Explanation {...grounds} />;
}

export function useIdeas(game: GameId): CoachWords['ideas'] {
  return coachOf(game).words[useLanguage()].ideas;
}

export function ChoiceNames({ choice }: { readonly choice: Choice }): ReactNode {
  const text = useHintText();
  const cards = cardsOf(choice);
  return cards.length === 0 ? text.noCards : <CardNames cards={cards} />;
}

/** What a mistake cost, in points or in the chance to win. */
export function useCost({ mistake, loss }: Rating): string {
  const text = useHintText();
  const { tenths, percent } = useFigures();
  if (!isForMatch(mistake)) return text.cost(tenths(loss));
  return text.costInMatch(percent(mistake.best), percent(mistake.other));
}
