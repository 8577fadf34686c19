import type { ReactNode } from 'react';
import type { DealFindings, KeptMatch } from '../history/kept.ts';
import { useFirstFew } from '../ui/useFirstFew.tsx';
import { Decision } from './Decision.tsx';
import { costliestFirst } from './findings.ts';
import { useReviewText } from './text/useReviewText.ts';

const SHOWN_AT_FIRST = 3;

interface Props {
  readonly match: KeptMatch;
  readonly deals: readonly DealFindings[];
}

export function Mistakes({ match, deals }: Props): ReactNode {
  const text = useReviewText().mistakes;
  const [shown, more] = useFirstFew(costliestFirst(deals), SHOWN_AT_FIRST, text.more);
  return (
    <section className="stack tight">
      <h2>{text.title}</h2>
      <p className="quiet">{text.note}</p>
      {shown.length === 0 ? (
        <p className="panel">{text.none}</p>
      ) : (
        <ol className="decisions stack tight">
          {shown.map((mistake) => (
            <Decision key={`${mistake.deal} ${mistake.rating.play}`} match={match} {...mistake} />
          ))}
        </ol>
      )}
      {more}
    </section>
  );
}
