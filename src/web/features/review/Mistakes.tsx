import { RotateCcw } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { at } from '../../../cards/at.ts';
import type { Card } from '../../../cards/card.ts';
import { cardsOf } from '../../../engine/actions.ts';
import type { Choice } from '../../../engine/game.ts';
import { unwrap } from '../../../engine/refusal.ts';
import { replayRecord } from '../../../games/formats.ts';
import { GAMES } from '../../../games/list.ts';
import { costliestFirst, type Mistake } from '../../../history/findings.ts';
import type { DealFindings, KeptMatch } from '../../../history/kept.ts';
import { webGame } from '../../games/list.ts';
import { useSettings } from '../../platform/settings.ts';
import { arrangeHand } from '../../table/hand-layout.ts';
import { CardRow } from '../../ui/cards/CardFace.tsx';
import { DetourLink, enoughToReturn } from '../../ui/DetourLink.tsx';
import { useFigures } from '../../ui/text/figures.ts';
import { useLanguage, useText } from '../../ui/text/useText.ts';
import { useFirstFew } from '../../ui/useFirstFew.tsx';
import { Explanation } from '../coach/Explanation.tsx';
import { replayPath, situationAt } from './situation.ts';
import { useReviewText } from './text.ts';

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

function markOf({ deal, rating }: Mistake): string {
  return `deal ${deal}, play ${rating.play}`;
}

/** One mistake: what the seat had before it, what it chose, and why another choice was better. */
function Decision(props: Mistake & { readonly match: KeptMatch }): ReactNode {
  const { match, deal, rating } = props;
  const text = useReviewText().mistakes;
  const { common } = useText();
  const figures = useFigures();
  const { game } = match.terms;
  const { ask } = rating;
  const {
    hand: held,
    trick,
    trickNumber,
    tricksWon,
    view,
  } = useMemo(() => {
    const replayed = unwrap(replayRecord(at(match.records, deal)));
    return situationAt(GAMES[replayed.game], replayed, match.seat, rating.play);
  }, [match, deal, rating]);
  const ranking = GAMES[match.terms.game].ranking(view);
  const hand = arrangeHand(held, ranking, useSettings());
  const language = useLanguage();
  const aim = webGame(game).aim?.(view, language);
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
      {aim && (
        <p className="quiet">
          {aim} {ask === 'play' && text.tricksWon(tricksWon)}
        </p>
      )}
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

const SHOWN_AT_FIRST = 3;

interface Props {
  readonly match: KeptMatch;
  readonly deals: readonly DealFindings[];
}

export function Mistakes({ match, deals }: Props): ReactNode {
  const text = useReviewText().mistakes;
  const mistakes = costliestFirst(deals);
  const atFirst = enoughToReturn(mistakes.map(markOf), SHOWN_AT_FIRST);
  const [shown, more] = useFirstFew(mistakes, atFirst, text.more);
  return (
    <section className="stack tight">
      <h2>{text.title}</h2>
      <p className="quiet">{text.note}</p>
      {shown.length === 0 ? (
        <p className="panel">{text.none}</p>
      ) : (
        <ol className="decisions stack tight">
          {shown.map((mistake) => (
            <Decision key={markOf(mistake)} match={match} {...mistake} />
          ))}
        </ol>
      )}
      {more}
    </section>
  );
}
