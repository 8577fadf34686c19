import { at } from '../../../cards/at.ts';
import { REVIEW_VERSION } from '../../../coach/types.ts';
import { findingsOf, reviewedDeals } from '../../../history/findings.ts';
import { type DealFindings, isDated, type Keeping, type KeptMatch } from '../../../history/kept.ts';
import { standingsOf } from '../../../history/replays.ts';
import { askHistory } from '../../platform/services.ts';
import { reviewDeal } from '../coach/client.ts';

interface Running {
  readonly signal: AbortSignal;
  readonly renews?: boolean;
  /** Of the whole match. */
  onProgress(share: number): void;
  onDeal?(deals: readonly DealFindings[], keeping: Keeping): void;
}

/** The deals that lack a review, and with `renews` also those that an earlier coach reviewed. */
export function dealsToReview(
  { records }: KeptMatch,
  done: readonly DealFindings[],
  renews = false,
): number[] {
  return [...records.keys()].filter((deal) => !done[deal] || (renews && isDated(done[deal])));
}

/** Keeps each deal as it comes, so a review that is stopped is never shorter than before. */
export async function reviewRest(
  match: KeptMatch,
  done: readonly DealFindings[],
  { signal, renews, onProgress, onDeal }: Running,
): Promise<void> {
  const { records, seat } = match;
  const standings = standingsOf(match);
  let deals = done;
  for (const deal of dealsToReview(match, done, renews)) {
    signal.throwIfAborted();
    const toReview = { record: at(records, deal), seat, standing: at(standings, deal) };
    const review = await reviewDeal(toReview, {
      signal,
      onProgress: (share) => onProgress((deal + share) / records.length),
    });
    deals = deals.toSpliced(deal, 1, findingsOf(review, match, deal));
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
