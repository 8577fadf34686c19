import './score-sheet.css';
import { type ReactNode, type Ref, useEffect, useRef } from 'react';
import { allSeats, leadingSeats, type Seat, sumBySeat } from '../../engine/seats.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import { signed } from '../ui/text/figures.ts';
import { useText } from '../ui/text/useText.ts';
import { useVoice } from './game-ui.ts';
import { gameOf } from './scene.ts';

interface SheetRow {
  readonly points: readonly number[];
  /** The deal's number, and what sets it apart. */
  readonly heading: ReactNode;
  /** Shown, but left out of the totals. */
  readonly struck?: boolean;
  note?(seat: Seat): ReactNode;
}

interface TableProps {
  readonly names: readonly string[];
  readonly rows: readonly SheetRow[];
  /** Without it the rows are not deals of one match, and have no totals. */
  readonly lowestWins?: boolean;
  readonly rowsAre?: string;
  readonly ref?: Ref<HTMLTableElement>;
}

/** The score sheet of the table and of the pad. */
export function ScoreTable({ names, rows, lowestWins, rowsAre, ref }: TableProps): ReactNode {
  const text = useText().table;
  const seats = allSeats(names.length);
  const scores = rows.filter(({ struck }) => !struck).map(({ points }) => points);
  const totals = sumBySeat(scores, names.length);
  const leaders = rows.length > 0 ? leadingSeats(totals, lowestWins ?? false) : [];
  const deals = rows.map((row, index) => ({ ...row, number: index + 1 }));

  return (
    <table ref={ref} className="score-sheet">
      <caption className="unseen">{text.scoreSheet}</caption>
      <thead>
        <tr>
          <th scope="col">{rowsAre ?? text.dealColumn}</th>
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
                {signed(points[seat] ?? 0)} <small>{note?.(seat)}</small>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      {lowestWins !== undefined && (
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
      )}
    </table>
  );
}

interface Props {
  readonly snapshot: Snapshot;
  /** Scrolls a long sheet to its last deal. */
  readonly showsLatest: boolean;
}

export function ScoreSheet({ snapshot, showsLatest }: Props): ReactNode {
  const sheet = useRef<HTMLTableElement>(null);
  useEffect(() => {
    if (showsLatest) sheet.current?.scrollIntoView({ block: 'end' });
  }, [showsLatest]);

  const voice = useVoice(snapshot);
  const { ui } = voice;
  const names = snapshot.players.map((_, seat) => voice.nameOf(seat));
  const rows = snapshot.outcomes.map((outcome, index) => ({
    points: outcome.points,
    heading: (
      <>
        {index + 1} <small>{ui.dealMark?.(outcome, voice)}</small>
      </>
    ),
    note: (seat: Seat) => ui.pointsNote?.(outcome, seat, voice),
  }));

  if (rows.length === 0) return <p>{voice.text.table.noDeals}</p>;
  const { lowestWins } = gameOf(snapshot);
  return <ScoreTable ref={sheet} names={names} rows={rows} lowestWins={lowestWins} />;
}
