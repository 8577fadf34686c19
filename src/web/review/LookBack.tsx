import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { LEADS_BACK } from '../replay/way-back.ts';
import { useText } from '../text/useText.ts';
import { reviewPath } from './path.ts';

interface Props {
  readonly id: string;
  /** False while the match goes on. */
  readonly finished: boolean;
}

/** Leads from the sheet that ends a deal or a match to the review. */
export function LookBack({ id, finished }: Props): ReactNode {
  const text = useText().table;
  return (
    <p className="stack">
      <Link href={reviewPath(id)} className="button" {...LEADS_BACK}>
        <Search />
        {finished ? text.reviewMatch : text.reviewSoFar}
      </Link>
    </p>
  );
}
