import type { ReactNode } from 'react';
import { ErrorBoundary, useErrorBoundary } from 'react-error-boundary';
import { Button } from './Button.tsx';
import { Page } from './Page.tsx';
import type { Text } from './text/en.ts';
import { useText } from './text/useText.ts';

export type ScreenProblem = keyof Text['problems'];

const MENDED_BY_RELOAD: readonly ScreenProblem[] = ['crash', 'newer-match', 'unreadable'];

export function ProblemScreen({ problem }: { readonly problem: ScreenProblem }): ReactNode {
  const text = useText();
  const { title, advice } = text.problems[problem];
  return (
    <Page title={title}>
      <p>{advice}</p>
      {MENDED_BY_RELOAD.includes(problem) && (
        <p>
          <Button kind="primary" onClick={() => location.reload()}>
            {text.common.reload}
          </Button>
        </p>
      )}
    </Page>
  );
}

interface GuardProps {
  readonly children: ReactNode;
  /** Shown in place of children that fail; by default a whole screen that says so. */
  readonly fallback?: ReactNode;
}

export function CrashGuard({
  children,
  fallback = <ProblemScreen problem="crash" />,
}: GuardProps): ReactNode {
  return <ErrorBoundary fallback={fallback}>{children}</ErrorBoundary>;
}

/** Hands a failure from outside rendering to the nearest `CrashGuard`. */
export function useCrash(): (error: unknown) => void {
  return useErrorBoundary().showBoundary;
}
