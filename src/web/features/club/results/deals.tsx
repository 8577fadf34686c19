import type { ReactNode } from 'react';
import type { MatchResult } from '../../../../club/result.ts';
import { DataTable } from '../../../ui/DataTable.tsx';
import { signed } from '../../../ui/text/figures.ts';
import { useText } from '../../../ui/text/useText.ts';
import { type ResultForm, withDealPoints } from './draft.ts';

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

interface Props {
  readonly draft: ResultForm;
  onChange(draft: ResultForm): void;
}

/** The points of each deal. The totals and the winner follow from them. */
export function DealFields({ draft, onChange }: Props): ReactNode {
  const { table, common } = useText();
  const { seats, deals = [] } = draft;
  const rows = deals.map(({ typed }, deal): [string, ...ReactNode[]] => [
    String(deal + 1),
    ...seats.map(({ name }, seat) => (
      <input
        key={name}
        type="number"
        aria-label={`${common.deal(deal + 1)}: ${name}`}
        value={typed[seat]}
        onChange={(event) => onChange(withDealPoints(draft, deal, seat, event.target.value))}
      />
    )),
  ]);
  return (
    <DataTable
      label={table.scoreSheet}
      head={[table.dealColumn, ...seats.map(({ name }) => name)]}
      rows={[...rows, [table.total, ...seats.map(({ points }) => points)]]}
      atFirst={Number.POSITIVE_INFINITY}
    />
  );
}
