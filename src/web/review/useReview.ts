import { useCallback, useEffect, useState } from 'react';
import type { DealFindings, Keeping } from '../history/kept.ts';
import { type JobState, useJob } from '../ui/useJob.ts';
import type { Found } from './find-match.ts';
import { reviewRest } from './run.ts';

export interface Reviewing {
  /** As far as the review has come. */
  readonly deals: readonly DealFindings[];
  readonly keeping: Keeping;
  readonly state: JobState;
  /** Stopped or failed. */
  readonly isHalted: boolean;
  readonly share: number;
  resume(): void;
  stop(): void;
}

/** Reviews what is left of the match, at once. */
export function useReview({ match, reviewed, keeping }: Found): Reviewing {
  const { state, start, stop } = useJob();
  const [kept, setKept] = useState({ deals: reviewed, keeping });
  const [share, setShare] = useState(0);

  const goOnFrom = useCallback(
    (done: readonly DealFindings[]): void => {
      if (done.length === match.records.length) return;
      setShare(done.length / match.records.length);
      start((signal) =>
        reviewRest(match, done, {
          signal,
          onProgress: setShare,
          onDeal: (deals, keeping) => setKept({ deals, keeping }),
        }),
      );
    },
    [match, start],
  );
  useEffect(() => goOnFrom(reviewed), [goOnFrom, reviewed]);

  const isHalted = state === 'stopped' || state === 'failed';
  return { ...kept, state, isHalted, share, stop, resume: () => goOnFrom(kept.deals) };
}
