import { type ReactNode, useEffect, useState } from 'react';
import { useText } from '../text/useText.ts';
import { Page } from '../ui/Page.tsx';
import { useCrash } from '../ui/useCrash.ts';
import { type Found, findMatch, type ReviewProblem } from './find-match.ts';
import { Review } from './Review.tsx';
import { useReviewText } from './text/useReviewText.ts';

function NoReview({ problem }: { readonly problem: ReviewProblem }): ReactNode {
  const text = useReviewText();
  const { common } = useText();
  return (
    <Page title={text.problemTitle}>
      <p>{text.problems[problem]}</p>
      {problem === 'unanswered' && (
        <p>
          <button type="button" className="button primary" onClick={() => location.reload()}>
            {common.reload}
          </button>
        </p>
      )}
    </Page>
  );
}

export default function ReviewScreen({ id }: { readonly id: string }): ReactNode {
  const text = useReviewText();
  const crash = useCrash();
  const [found, setFound] = useState<Found | ReviewProblem | null>(null);
  useEffect(() => {
    findMatch(id).then(setFound, crash);
  }, [id, crash]);

  if (typeof found === 'string') return <NoReview problem={found} />;
  return (
    <Page title={text.title}>
      {found ? <Review found={found} /> : <p role="status">{text.finding}</p>}
    </Page>
  );
}
