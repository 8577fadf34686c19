import { REVIEW_VERSION } from '../../../coach/types.ts';
import { findingsOf, reviewedDeals } from '../../../history/findings.ts';
import type { DealFindings, Keeping, KeptMatch } from '../../../history/kept.ts';
import { askHistory } from '../../platform/services.ts';
import { reviewDeal } from '../coach/client.ts';

interface Running {
  readonly signal: AbortSignal;
  /** Of the whole match. */
  onProgress(share: number): void;
  onDeal?(deals: readonly DealFindings[], keeping: Keeping): void;
}

/** Reviews the deals after those that are `done`, and keeps each as it comes. */
export async function reviewRest(
  match: KeptMatch,
  done: readonly DealFindings[],
  { signal, onProgress, onDeal }: Running,
): Promise<void> {
  let deals = done;
  for (const record of match.records.slice(done.length)) {
    signal.throwIfAborted();
    const deal = deals.length;
    const review = await reviewDeal(record, match.seat, {
      signal,
      onProgress: (share) => onProgress((deal + share) / match.records.length),
    });
    deals = [...deals, findingsOf(review, match, deal)];
    const kept = { version: REVIEW_VERSION, deals };
    const keeping = await askHistory((history) => history.keepReview(match.id, kept));
    onDeal?.(deals, keeping);
  }
}

/** Reviews what is left of a match in the history. */
export async function reviewKept(id: string, running: Running): Promise<void> {
  const { match, review } = await askHistory((history) => history.read(id));
  if (match) await reviewRest(match, reviewedDeals(match, review), running);
}
