import type { ReactNode } from 'react';
import { yearOf } from '../../../../club/day.ts';
import type { MatchResult } from '../../../../club/result.ts';
import { useFormat } from '../text/useClubText.ts';

export function ResultDate({ result }: { readonly result: MatchResult }): ReactNode {
  const format = useFormat();
  const known = result.yearOnly ? String(yearOf(result.date)) : result.date;
  return <time dateTime={known}>{format.date(result)}</time>;
}
