import { askHistory } from '../history/client.ts';
import type { DealFindings, Keeping, KeptMatch } from '../history/kept.ts';
import { fetchTableMatch, type TableProblem } from '../history/table-match.ts';
import { askSolo } from '../solo/client.ts';
import { reviewedDeals } from './findings.ts';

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
