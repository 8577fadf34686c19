import './score-sheet.css';
import { type ReactNode, useEffect, useRef } from 'react';
import { allSeats, leadingSeats, sumBySeat } from '../../engine/seats.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import { signed } from '../text/format.ts';
import { uiOf } from './game-uis.ts';
import { gameOf } from './scene.ts';
import { useVoice } from './voice.ts';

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
  const text = voice.text.table;
  const ui = uiOf(snapshot);
  const game = gameOf(snapshot);
  const seats = allSeats(game.seats);
  const scores = snapshot.outcomes.map(({ points }) => points);
  const totals = sumBySeat(scores, game.seats);
  const leaders = leadingSeats(totals, game.lowestWins);
  const deals = snapshot.outcomes.map((outcome, index) => ({ outcome, number: index + 1 }));

  if (deals.length === 0) return <p>{text.noDeals}</p>;
  return (
    <table ref={sheet} className="score-sheet">
      <caption className="unseen">{text.scoreSheet}</caption>
      <thead>
        <tr>
          <th scope="col">{text.dealColumn}</th>
          {seats.map((seat) => (
            <th key={seat} scope="col">
              <span>{voice.nameOf(seat)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {deals.map(({ outcome, number }) => (
          <tr key={number}>
            <th scope="row">
              {number} <small>{ui.dealMark(outcome, voice)}</small>
            </th>
            {seats.map((seat) => (
              <td key={seat}>
                {signed(outcome.points[seat] ?? 0)}{' '}
                <small>{ui.pointsNote(outcome, seat, voice)}</small>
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
