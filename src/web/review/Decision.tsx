import { RotateCcw } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { at } from '../../cards/at.ts';
import type { Card } from '../../cards/card.ts';
import type { Choice } from '../../engine/game.ts';
import { unwrap } from '../../engine/refusal.ts';
import { GAMES } from '../../games/list.ts';
import { replayRecord } from '../../games/records.ts';
import { modeOf, trumpOf } from '../../games/sproyte/rules/mode.ts';
import { CardRow } from '../cards/CardRow.tsx';
import { Explanation } from '../coach/Explanation.tsx';
import type { KeptMatch } from '../history/kept.ts';
import { cardsOf } from '../table/useChoosing.ts';
import { useFigures } from '../text/useFigures.ts';
import { useText, useWords } from '../text/useText.ts';
import { DetourLink } from './DetourLink.tsx';
import type { Mistake } from './findings.ts';
import { replayPath } from './replay-path.ts';
import { situationAt } from './situation.ts';
import { useReviewText } from './text/useReviewText.ts';

interface CardsProps {
  readonly caption: string;
  readonly cards: readonly Card[];
  readonly className?: string;
}

function Cards({ caption, cards, className }: CardsProps): ReactNode {
  const text = useReviewText().mistakes;
  return (
    <figure className={className}>
      <figcaption>{caption}</figcaption>
      {cards.length > 0 ? <CardRow cards={cards} /> : <p>{text.noCards}</p>}
    </figure>
  );
}

/** The mode of a Sprøyte deal, and what it asks for. */
function Aim({ cut, tricksWon }: { readonly cut: Card; readonly tricksWon?: number }): ReactNode {
  const text = useReviewText().mistakes;
  const { sproyte } = useText();
  const words = useWords();
  const trump = trumpOf(cut);
  const mode = trump ? sproyte.trumps(words.suits[trump]) : words.modes[modeOf(cut)];
  return (
    <p className="quiet">
      {mode}. {sproyte.aims[modeOf(cut)]} {tricksWon !== undefined && text.tricksWon(tricksWon)}
    </p>
  );
}

export function markOf({ deal, rating }: Mistake): string {
  return `deal ${deal}, play ${rating.play}`;
}

/** One mistake: what the seat had before it, what it chose, and why another choice was better. */
export function Decision(props: Mistake & { readonly match: KeptMatch }): ReactNode {
  const { match, deal, rating } = props;
  const text = useReviewText().mistakes;
  const { common } = useText();
  const figures = useFigures();
  const { game } = match.terms;
  const { ask } = rating;
  const { hand, trick, trickNumber, tricksWon, cut } = useMemo(() => {
    const replayed = unwrap(replayRecord(at(match.records, deal)));
    return situationAt(GAMES[replayed.game], replayed, match.seat, rating.play);
  }, [match, deal, rating]);
  const moment = ask === 'play' ? text.trick(trickNumber) : text.swaps[ask];
  const title = `${common.deal(deal + 1)}, ${moment}`;
  const inHandOrder = (choice: Choice): Card[] =>
    hand.filter((card) => cardsOf(choice).includes(card));

  return (
    <li className="panel stack tight decision">
      <div className="decision-head">
        <h3>{title}</h3>
        <p>{text.cost(figures.tenths(rating.loss))}</p>
      </div>
      {cut && <Aim cut={cut} tricksWon={ask === 'play' ? tricksWon : undefined} />}
      <div className="decision-table on-felt">
        {trick.length > 0 && <Cards caption={text.onTable} cards={trick.map(({ card }) => card)} />}
        {ask === 'play' && trick.length === 0 && <p>{text.yourLead}</p>}
        <Cards caption={text.hand} cards={hand} />
      </div>
      <div className="decision-choices">
        <Cards caption={text.chosen[ask]} cards={inHandOrder(rating.chosen)} />
        <Cards caption={text.better} cards={inHandOrder(rating.best)} className="better" />
      </div>
      {rating.mistake && <Explanation reason={rating.mistake} best={rating.best} game={game} />}
      <p>
        <DetourLink
          mark={markOf(props)}
          href={replayPath(match, deal, rating)}
          label={`${text.again}: ${title}`}
        >
          <RotateCcw />
          {text.again}
        </DetourLink>
      </p>
    </li>
  );
}
