import { matchPath } from '../../platform/addresses.ts';
import './review.css';
import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useCallback, useMemo } from 'react';
import { Link } from 'wouter';
import { GAMES } from '../../../games/list.ts';
import { isDated, outcomesOf, summaryOf } from '../../../history/kept.ts';
import { standingsOf } from '../../../history/replays.ts';
import { leadsBack } from '../../platform/addresses.ts';
import { Button } from '../../ui/Button.tsx';
import { JobProgress } from '../../ui/job.tsx';
import { Notice } from '../../ui/messages.tsx';
import { Page } from '../../ui/Page.tsx';
import { useFetched } from '../../ui/requests.tsx';
import { useText } from '../../ui/text/useText.ts';
import { MatchLine } from '../history/MatchList.tsx';
import { SameCardsButton } from '../share/link-forms.tsx';
import { CardsOrPlay, DealByDeal } from './figures.tsx';
import { Mistakes } from './Mistakes.tsx';
import { useReviewText } from './text.ts';
import {
  type Found,
  findMatch,
  type Reviewing,
  type ReviewProblem,
  useReview,
} from './useReview.ts';

interface ProgressProps {
  readonly review: Reviewing;
  readonly dealCount: number;
}

function Progress({ review, dealCount }: ProgressProps): ReactNode {
  const text = { ...useReviewText().run, ...useText().reviewing };
  const { done } = review;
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
          <Button kind={isHalted ? 'primary' : ''} onClick={isHalted ? review.resume : review.stop}>
            {isHalted ? text.resume : text.stop}
          </Button>
        )}
      </JobProgress>
    </div>
  );
}

function Review({ found }: { readonly found: Found }): ReactNode {
  const text = useReviewText();
  const review = useReview(found);
  const { match } = found;
  const { deals, isHalted } = review;
  const outcomes = useMemo(() => outcomesOf(match), [match]);
  const standings = useMemo(() => standingsOf(match), [match]);
  const reviewed = { match, outcomes, standings, deals };
  // While it runs, each deal would reorder the list under the reader's eyes.
  const showsVerdict = review.done === outcomes.length || (isHalted && deals.length > 0);
  const backToMatch = (
    <Link href={matchPath(match.id)} className="button">
      {text.backToMatch}
    </Link>
  );
  return (
    <>
      <MatchLine entry={summaryOf(match, outcomes, null)} unfinished={!match.finished} />
      {!match.finished && <Notice action={backToMatch}>{text.soFar}</Notice>}
      {review.keeping !== 'kept' && <Notice>{text.unsaved}</Notice>}
      {GAMES[match.terms.game].hasCoach && <Progress review={review} dealCount={outcomes.length} />}
      {review.state === 'idle' && deals.some(isDated) && (
        <Notice action={<Button onClick={review.renew}>{text.renew}</Button>}>{text.dated}</Notice>
      )}
      {showsVerdict && <CardsOrPlay {...reviewed} />}
      {showsVerdict && <Mistakes {...reviewed} />}
      <DealByDeal {...reviewed} />
      <div className="row">
        {match.finished && leadsBack() && (
          <Button onClick={() => history.back()}>
            <ArrowLeft />
            {text.backToResult}
          </Button>
        )}
        <SameCardsButton match={match} />
      </div>
    </>
  );
}

function NoReview({ problem }: { readonly problem: ReviewProblem }): ReactNode {
  const text = useReviewText();
  const { common } = useText();
  return (
    <Page title={text.problemTitle}>
      <p>{text.problems[problem]}</p>
      {problem === 'unanswered' && (
        <p>
          <Button kind="primary" onClick={() => location.reload()}>
            {common.reload}
          </Button>
        </p>
      )}
    </Page>
  );
}

export default function ReviewScreen({ id }: { readonly id: string }): ReactNode {
  const text = useReviewText();
  const found = useFetched(useCallback(() => findMatch(id), [id]));

  if (typeof found === 'string') return <NoReview problem={found} />;
  return (
    <Page title={text.title}>
      {found ? <Review found={found} /> : <p role="status">{text.finding}</p>}
    </Page>
  );
}
