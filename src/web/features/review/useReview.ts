import { useCallback, useEffect, useState } from 'react';
import { GAMES } from '../../../games/list.ts';
import { reviewedDeals } from '../../../history/findings.ts';
import type { DealFindings, Keeping, KeptMatch } from '../../../history/kept.ts';
import { askHistory, askSolo } from '../../platform/services.ts';
import { type JobState, useJob } from '../../ui/job.tsx';
import { fetchTableMatch, type TableProblem } from '../history/feed.ts';
import { reviewRest } from '../history/reviewing.ts';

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
      if (done.length === match.records.length || !GAMES[match.terms.game].hasCoach) return;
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

export type ReviewProblem = TableProblem | 'no-deals';

export interface Found {
  readonly match: KeptMatch;
  readonly reviewed: readonly DealFindings[];
  readonly keeping: Keeping;
}

async function fromItsTable(id: string): Promise<KeptMatch | TableProblem> {
  const match = (await askSolo((solo) => solo.played(id))) ?? (await fetchTableMatch(id));
  const isFinished = typeof match !== 'string' && match.finished;
  // A match that the history turns down can still be reviewed.
  if (isFinished) await askHistory((history) => history.keep(match)).catch(() => {});
  return match;
}

/** Looks in the history, then among the solo matches, then on the server. */
export async function findMatch(id: string): Promise<Found | ReviewProblem> {
  const { match: kept, review, keeping } = await askHistory((each) => each.read(id));
  const match = kept ?? (await fromItsTable(id));
  if (typeof match === 'string') return match;
  if (match.records.length === 0) return 'no-deals';
  return { match, reviewed: reviewedDeals(match, review), keeping };
}
