import type { ReactNode } from 'react';
import type { DealFindings, KeptMatch } from '../history/kept.ts';
import { useFirstFew } from '../ui/useFirstFew.tsx';
import { Decision, markOf } from './Decision.tsx';
import { enoughToReturn } from './DetourLink.tsx';
import { costliestFirst } from './findings.ts';
import { useReviewText } from './text/useReviewText.ts';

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
