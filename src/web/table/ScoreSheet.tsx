import './score-sheet.css';
import { type ReactNode, type Ref, useEffect, useRef } from 'react';
import { allSeats, leadingSeats, type Seat, sumBySeat } from '../../engine/seats.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import type { FaceId } from '../../words/faces.ts';
import { Face } from '../ui/faces/Face.tsx';
import { signed } from '../ui/text/figures.ts';
import { useText } from '../ui/text/useText.ts';
import { useVoice } from './game-ui.ts';
import { onResize } from './layout.ts';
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
  readonly faces?: readonly FaceId[];
  readonly rows: readonly SheetRow[];
  /** Without it the rows are not deals of one match, and have no totals. */
  readonly lowestWins?: boolean;
  /** Where they are more than the sum of the rows. */
  readonly totals?: readonly number[];
  readonly rowsAre?: string;
  /** Shows only so many rows. The totals are still of all. */
  readonly latest?: number | undefined;
  readonly ref?: Ref<HTMLTableElement>;
}

/** The score sheet of the table and of the pad. */
export function ScoreTable(props: TableProps): ReactNode {
  const { names, faces, rows, lowestWins, rowsAre, latest = rows.length, ref } = props;
  const text = useText().table;
  const seats = allSeats(names.length);
  const scores = rows.filter(({ struck }) => !struck).map(({ points }) => points);
  const totals = props.totals ?? sumBySeat(scores, names.length);
  const leaders = rows.length > 0 ? leadingSeats(totals, lowestWins ?? false) : [];
  const deals = rows.map((row, index) => ({ ...row, number: index + 1 })).slice(-latest);

  return (
    <table ref={ref} className="score-sheet">
      <caption className="unseen">{text.scoreSheet}</caption>
      <thead>
        <tr>
          <th scope="col">{rowsAre ?? text.dealColumn}</th>
          {seats.map((seat) => (
            <th key={seat} scope="col">
              {faces?.[seat] && <Face face={faces[seat]} />}
              <span className="sheet-name">{names[seat]}</span>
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
  readonly scrollsToEnd?: boolean;
  readonly latest?: number;
}

export function ScoreSheet({ snapshot, scrollsToEnd, latest }: Props): ReactNode {
  const sheet = useRef<HTMLTableElement>(null);
  useEffect(() => {
    if (!scrollsToEnd) return;
    const scroll = (): void => sheet.current?.scrollIntoView({ block: 'end' });
    scroll();
    // Turning the phone must not hide the points.
    return onResize(scroll);
  }, [scrollsToEnd]);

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

  return (
    <ScoreTable
      ref={sheet}
      names={names}
      faces={names.map((_, seat) => voice.faceOf(seat))}
      rows={rows}
      totals={snapshot.totals}
      latest={latest}
      lowestWins={gameOf(snapshot).lowestWins}
    />
  );
}
