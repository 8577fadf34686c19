import type { ReactNode } from 'react';
import type { Text } from '../text/en.ts';
import { useText } from '../text/useText.ts';
import { Page } from './Page.tsx';

export type Problem = keyof Text['problems'];

const MENDED_BY_RELOAD: readonly Problem[] = ['crash', 'newer-match', 'unreadable'];

export function ProblemScreen({ problem }: { readonly problem: Problem }): ReactNode {
  const text = useText();
  const { title, advice } = text.problems[problem];
  return (
    <Page title={title}>
      <p>{advice}</p>
      {MENDED_BY_RELOAD.includes(problem) && (
        <p>
          <button type="button" className="button primary" onClick={() => location.reload()}>
            {text.common.reload}
          </button>
        </p>
      )}
    </Page>
  );
}
