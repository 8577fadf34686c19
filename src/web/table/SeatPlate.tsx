import './seat.css';
import type { ReactNode } from 'react';
import { type Seat, sumBySeat } from '../../engine/seats.ts';
import { signed } from '../text/format.ts';
import { uiOf } from './game-uis.ts';
import { gatheredPlays, placeOf, type Scene, trickOnTable } from './scene.ts';
import { useVoice } from './voice.ts';

interface Props {
  readonly scene: Scene;
  readonly seat: Seat;
  readonly children?: ReactNode;
}

export function SeatPlate({ scene, seat, children }: Props): ReactNode {
  const { snapshot, phase } = scene;
  const voice = useVoice(snapshot);
  const { players, outcomes, dealIndex, toAct, handSizes } = snapshot;
  // The deal's points join the total only when its last trick has been gathered.
  const counted = phase === 'scoring' ? outcomes : outcomes.slice(0, dealIndex);
  const totals = sumBySeat(
    counted.map(({ points }) => points),
    players.length,
  );
  const active = phase === 'live' ? toAct.includes(seat) : trickOnTable(scene).winner === seat;
  const place = placeOf(snapshot, seat);
  const backs = Array.from({ length: handSizes[seat] ?? 0 }, (_, index) => index);
  return (
    <div className="seat" data-place={place}>
      {place !== 'bottom' && (
        <div className="seat-cards">
          {backs.map((index) => (
            <div key={index} className="card-back" />
          ))}
        </div>
      )}
      <div className="plate" data-spot={seat} data-active={active}>
        <p className="plate-head">
          <span className="plate-name">{voice.nameOf(seat)}</span>
          <span className="unseen">{voice.text.table.total}</span>
          <span className="plate-total">{signed(totals[seat] ?? 0)}</span>
        </p>
        <p className="plate-tally">
          {uiOf(snapshot).tally(snapshot, seat, gatheredPlays(scene), voice)}
        </p>
        {children}
      </div>
    </div>
  );
}
