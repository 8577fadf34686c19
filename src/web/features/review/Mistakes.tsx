import { RotateCcw } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { at } from '../../../cards/at.ts';
import type { Card } from '../../../cards/card.ts';
import type { MatchStanding } from '../../../coach/types.ts';
import { cardsOf } from '../../../engine/actions.ts';
import type { Choice } from '../../../engine/game.ts';
import { unwrap } from '../../../engine/refusal.ts';
import { replayRecord } from '../../../games/formats.ts';
import { GAMES } from '../../../games/list.ts';
import { costliestFirst, type Mistake } from '../../../history/findings.ts';
import type { KeptMatch } from '../../../history/kept.ts';
import { replayPath } from '../../../history/replays.ts';
import { webGame } from '../../games/list.ts';
import { ideaPath, puzzlePath } from '../../platform/addresses.ts';
import { useSettings } from '../../platform/settings.ts';
import { arrangeHand } from '../../table/hand-layout.ts';
import { DetourLink, leftBy } from '../../ui/DetourLink.tsx';
import { useLanguage, useText } from '../../ui/text/useText.ts';
import { useFirstFew } from '../../ui/useFirstFew.tsx';
import { CaptionedCards, CardSituation } from '../coach/CardSituation.tsx';
import { Explanation, type Grounds, useAdvice, useCost, useIdeas } from '../coach/Explanation.tsx';
import { situationAt } from './situation.ts';
import { useReviewText } from './text.ts';
import type { ReviewInSight } from './useReview.ts';

/** Of its three links: to the puzzle, to the idea and to the replay. */
function marksOf({ deal, rating }: Mistake): [string, string, string] {
  const place = `deal ${deal}, play ${rating.play}`;
  return [place, `${place}, idea`, `${place}, replay`];
}

interface MistakeProps extends Mistake {
  readonly match: KeptMatch;
  readonly standing: MatchStanding;
}

/** The idea that was missed, which names no card and so leaves the answer to be found. */
function MissedIdea({ mark, ...grounds }: Grounds & { readonly mark: string }): ReactNode {
  const { game } = grounds;
  const code = grounds.idea?.code ?? '';
  const idea = useIdeas(game)[code];
  const advice = useAdvice(grounds);
  if (!advice) return null;
  return (
    <p className="missed-idea">
      {idea && (
        <DetourLink mark={mark} href={ideaPath(game, code)} label={idea.name} className="in-text">
          {idea.name}
        </DetourLink>
      )}{' '}
      {advice}
    </p>
  );
}

/** One mistake: the idea, what the seat had before it and chose, and on request the answer. */
function MistakeCard(props: MistakeProps): ReactNode {
  const { match, deal, rating, standing } = props;
  const text = useReviewText().mistakes;
  const { common } = useText();
  const cost = useCost(rating);
  const { game } = match.terms;
  const { ask, best, mistake, idea } = rating;
  const situation = useMemo(() => {
    const replayed = unwrap(replayRecord(at(match.records, deal)));
    return situationAt(GAMES[replayed.game], replayed, match.seat, rating.play);
  }, [match, deal, rating]);
  const { trick, trickNumber, tricksWon, view } = situation;
  const ranking = GAMES[game].ranking(view);
  const hand = arrangeHand(situation.hand, ranking, useSettings());
  const language = useLanguage();
  const aim = webGame(game).aim?.(view, language);
  const moment = ask === 'play' ? text.trick(trickNumber) : text.swaps[ask];
  const title = `${common.deal(deal + 1)}, ${moment}`;
  const inHandOrder = (choice: Choice): Card[] =>
    hand.filter((card) => cardsOf(choice).includes(card));
  const replay = replayPath(match, { deal, standing, rating });
  const [again, ofIdea, inReplay] = marksOf(props);
  const [wasOpen] = useState(leftBy() === inReplay);
  if (!mistake) return null;
  const grounds = { game, best, reason: mistake, idea };

  return (
    <li className="panel stack tight decision">
      <div className="decision-head">
        <h3>{title}</h3>
        <p>{cost}</p>
      </div>
      <MissedIdea mark={ofIdea} {...grounds} />
      {aim && (
        <p className="quiet">
          {aim} {ask === 'play' && text.tricksWon(tricksWon)}
        </p>
      )}
      <CardSituation hand={hand} trick={ask === 'play' ? trick : null} ranking={ranking} />
      <div className="decision-choices">
        <CaptionedCards caption={text.chosen[ask]} cards={inHandOrder(rating.chosen)} />
        <DetourLink
          mark={again}
          href={puzzlePath(replay)}
          label={`${text.again}: ${title}`}
          className="button primary"
          leadsBack
        >
          <RotateCcw />
          {text.again}
        </DetourLink>
      </div>
      <details open={wasOpen}>
        <summary>{text.answer}</summary>
        <div className="stack tight">
          <CaptionedCards caption={text.better} cards={inHandOrder(best)} className="better" />
          <Explanation {...grounds} />
          <p>
            <DetourLink mark={inReplay} href={replay} label={`${text.replay}: ${title}`} leadsBack>
              {text.replay}
            </DetourLink>
          </p>
        </div>
      </details>
    </li>
  );
}

const SHOWN_AT_FIRST = 3;

export function Mistakes({ match, deals, standings }: ReviewInSight): ReactNode {
  const text = useReviewText().mistakes;
  const mistakes = costliestFirst(deals);
  const leftAt = mistakes.findIndex((mistake) => marksOf(mistake).includes(leftBy() ?? ''));
  const atFirst = Math.max(SHOWN_AT_FIRST, leftAt + 1);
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
            <MistakeCard
              key={marksOf(mistake)[0]}
              match={match}
              standing={at(standings, mistake.deal)}
              {...mistake}
            />
          ))}
        </ol>
      )}
      {more}
    </section>
  );
}
