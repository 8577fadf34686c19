import type { ReactNode } from 'react';
import { useText } from '../../text/useText.ts';
import { DataTable } from '../../ui/DataTable.tsx';
import { type Draft, withDealPoints } from './draft.ts';

interface Props {
  readonly draft: Draft;
  onChange(draft: Draft): void;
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
