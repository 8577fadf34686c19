import type { ReactNode } from 'react';
import { Page } from '../ui/Page.tsx';
import type { LinkProblem } from './link/envelope.ts';
import { PasteLink } from './PasteLink.tsx';
import { useShareText } from './text/useShareText.ts';

export function DamagedLink({ problem }: { readonly problem: LinkProblem }): ReactNode {
  const text = useShareText();
  return (
    <Page title={text.damagedLink}>
      <p>{text.linkProblems[problem]}</p>
      {problem !== 'newer' && <PasteLink />}
    </Page>
  );
}
