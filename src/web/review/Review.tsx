import './review.css';
import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { Link } from 'wouter';
import { entryOf, outcomesOf } from '../history/entry.ts';
import { MatchLine } from '../history/MatchLine.tsx';
import { leadsBack } from '../replay/way-back.ts';
import { SameCardsButton } from '../share/SameCardsButton.tsx';
import { JobProgress } from '../ui/JobProgress.tsx';
import { Notice } from '../ui/Notice.tsx';
import { CardsOrPlay } from './CardsOrPlay.tsx';
import { DealByDeal } from './DealByDeal.tsx';
import type { Found } from './find-match.ts';
import { Mistakes } from './Mistakes.tsx';
import { useReviewText } from './text/useReviewText.ts';
import { type Reviewing, useReview } from './useReview.ts';

interface ProgressProps {
  readonly review: Reviewing;
  readonly dealCount: number;
}

function Progress({ review, dealCount }: ProgressProps): ReactNode {
  const text = useReviewText().run;
  const done = review.deals.length;
  const isDone = done === dealCount;
  const { isHalted } = review;

  function status(): string {
    if (isDone) return text.done;
    if (review.state === 'failed') return text.failed;
    return isHalted ? text.stopped(done, dealCount) : text.running(done + 1, dealCount);
  }

  // It stays when it is done, so that a screen reader hears the end.
  return (
    <div className={isDone ? 'unseen' : 'panel'}>
      <JobProgress status={status()} share={isDone ? null : review.share}>
        {!isDone && review.state !== 'idle' && (
          <button
            type="button"
            className={isHalted ? 'button primary' : 'button'}
            onClick={isHalted ? review.resume : review.stop}
          >
            {isHalted ? text.resume : text.stop}
          </button>
        )}
      </JobProgress>
    </div>
  );
}

export function Review({ found }: { readonly found: Found }): ReactNode {
  const text = useReviewText();
  const review = useReview(found);
  const { match } = found;
  const { deals, isHalted } = review;
  const outcomes = useMemo(() => outcomesOf(match), [match]);
  // While it runs, each deal would reorder the list under the reader's eyes.
  const showsVerdict = deals.length === outcomes.length || (isHalted && deals.length > 0);
  const backToMatch = (
    <Link href={`/match/${match.id}`} className="button">
      {text.backToMatch}
    </Link>
  );
  return (
    <>
      <MatchLine entry={entryOf(match, outcomes, null)} unfinished={!match.finished} />
      {!match.finished && <Notice action={backToMatch}>{text.soFar}</Notice>}
      {review.keeping !== 'kept' && <Notice>{text.unsaved}</Notice>}
      <Progress review={review} dealCount={outcomes.length} />
      {showsVerdict && <Mistakes match={match} deals={deals} />}
      {showsVerdict && <CardsOrPlay deals={deals} />}
      <DealByDeal match={match} outcomes={outcomes} deals={deals} />
      <div className="row">
        {match.finished && leadsBack() && (
          <button type="button" className="button" onClick={() => history.back()}>
            <ArrowLeft />
            {text.backToResult}
          </button>
        )}
        <SameCardsButton match={match} />
      </div>
    </>
  );
}
