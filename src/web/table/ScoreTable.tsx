import './score-sheet.css';
import type { ReactNode, Ref } from 'react';
import { allSeats, leadingSeats, type Seat, sumBySeat } from '../../engine/seats.ts';
import { signed } from '../text/format.ts';
import { useText } from '../text/useText.ts';

interface SheetRow {
  readonly points: readonly number[];
  /** The deal's number, and what sets it apart. */
  readonly heading: ReactNode;
  /** Shown, but left out of the totals. */
  readonly struck?: boolean;
  note(seat: Seat): ReactNode;
}

interface Props {
  readonly names: readonly string[];
  readonly rows: readonly SheetRow[];
  readonly lowestWins: boolean;
  readonly ref?: Ref<HTMLTableElement>;
}

/** The score sheet of the table and of the pad. */
export function ScoreTable({ names, rows, lowestWins, ref }: Props): ReactNode {
  const text = useText().table;
  const seats = allSeats(names.length);
  const scores = rows.filter(({ struck }) => !struck).map(({ points }) => points);
  const totals = sumBySeat(scores, names.length);
  const leaders = rows.length > 0 ? leadingSeats(totals, lowestWins) : [];
  const deals = rows.map((row, index) => ({ ...row, number: index + 1 }));

  return (
    <table ref={ref} className="score-sheet">
      <caption className="unseen">{text.scoreSheet}</caption>
      <thead>
        <tr>
          <th scope="col">{text.dealColumn}</th>
          {seats.map((seat) => (
            <th key={seat} scope="col">
              <span>{names[seat]}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {deals.map(({ number, heading, points, struck, note }) => (
          <tr key={number} data-struck={struck}>
            <th scope="row">{heading}</th>
            {seats.map((seat) => (
              <td key={seat}>
                {signed(points[seat] ?? 0)} <small>{note(seat)}</small>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{text.total}</th>
          {seats.map((seat) => (
            <td key={seat}>
              <span data-leads={leaders.includes(seat)}>{signed(totals[seat] ?? 0)}</span>
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
