import type { ReactNode } from 'react';
import type { MatchResult } from '../../../club/result.ts';
import { signed } from '../../text/format.ts';
import { useText } from '../../text/useText.ts';
import { DataTable } from '../../ui/DataTable.tsx';

export function DealTable({ result }: { readonly result: MatchResult }): ReactNode {
  const text = useText().table;
  const { players = [], deals = [], totals = [] } = result;
  const rows = deals.map(({ points }, index) => [String(index + 1), ...points.map(signed)]);
  return (
    <DataTable
      label={text.scoreSheet}
      head={[text.dealColumn, ...players]}
      rows={[...rows, [text.total, ...totals.map(signed)]]}
      atFirst={Number.POSITIVE_INFINITY}
    />
  );
}
