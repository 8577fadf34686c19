import { type ReactNode, useEffect, useRef } from 'react';
import type { Seat } from '../../engine/seats.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import { uiOf } from './game-uis.ts';
import { ScoreTable } from './ScoreTable.tsx';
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
  const ui = uiOf(snapshot);
  const names = snapshot.players.map((_, seat) => voice.nameOf(seat));
  const rows = snapshot.outcomes.map((outcome, index) => ({
    points: outcome.points,
    heading: (
      <>
        {index + 1} <small>{ui.dealMark(outcome, voice)}</small>
      </>
    ),
    note: (seat: Seat) => ui.pointsNote(outcome, seat, voice),
  }));

  if (rows.length === 0) return <p>{voice.text.table.noDeals}</p>;
  const { lowestWins } = gameOf(snapshot);
  return <ScoreTable ref={sheet} names={names} rows={rows} lowestWins={lowestWins} />;
}
