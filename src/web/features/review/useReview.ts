import { useCallback, useEffect, useState } from 'react';
import type { MatchStanding } from '../../../coach/types.ts';
import type { Outcome } from '../../../engine/game.ts';
import { GAMES } from '../../../games/list.ts';
import { reviewedDeals } from '../../../history/findings.ts';
import type { DealFindings, Keeping, KeptMatch } from '../../../history/kept.ts';
import { askHistory, askSolo } from '../../platform/services.ts';
import { type JobState, useJob } from '../../ui/job.tsx';
import { fetchTableMatch, type TableProblem } from '../history/feed.ts';
import { dealsToReview, reviewRest } from '../history/reviewing.ts';

export interface Reviewing {
  /** As far as the review has come. */
  readonly deals: readonly DealFindings[];
  readonly keeping: Keeping;
  readonly state: JobState;
  /** Stopped or failed. */
  readonly isHalted: boolean;
  readonly share: number;
  /** How many deals come before the one that is next to be reviewed. */
  readonly done: number;
  resume(): void;
  /** Reviews anew the deals that an earlier coach reviewed. */
  renew(): void;
  stop(): void;
}

/** Reviews what is left of the match, at once. */
export function useReview({ match, reviewed, keeping }: Found): Reviewing {
  const { state, start, stop } = useJob();
  const [kept, setKept] = useState({ deals: reviewed, keeping });
  const [share, setShare] = useState(0);
  const [renews, setRenews] = useState(false);

  const goOnFrom = useCallback(
    (done: readonly DealFindings[], renewing = false): void => {
      const [next] = dealsToReview(match, done, renewing);
      if (next === undefined || !GAMES[match.terms.game].hasCoach) return;
      setShare(next / match.records.length);
      setRenews(renewing);
      start((signal) =>
        reviewRest(match, done, {
          signal,
          renews: renewing,
          onProgress: setShare,
          onDeal: (deals, keeping) => setKept({ deals, keeping }),
        }),
      );
    },
    [match, start],
  );
  useEffect(() => goOnFrom(reviewed), [goOnFrom, reviewed]);

  const isHalted = state === 'stopped' || state === 'failed';
  return {
    ...kept,
    ...{ state, isHalted, share, stop },
    done: dealsToReview(match, kept.deals, renews)[0] ?? match.records.length,
    resume: () => goOnFrom(kept.deals, renews),
    renew: () => goOnFrom(kept.deals, true),
  };
}

/** What each part of the review's page is drawn from. */
export interface ReviewInSight {
  readonly match: KeptMatch;
  readonly outcomes: readonly Outcome[];
  /** Before each deal. */
  readonly standings: readonly MatchStanding[];
  /** As far as the review has come. */
  readonly deals: readonly DealFindings[];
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
