import './podium.css';
import { Crown } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import type { Scores } from '../../engine/game.ts';
import { allSeats, type Seat, sumBySeat } from '../../engine/seats.ts';
import type { FaceId } from '../../words/faces.ts';
import { Face } from '../ui/faces/Face.tsx';
import { CrashGuard } from '../ui/problems.tsx';
import { signed } from '../ui/text/figures.ts';
import { useText } from '../ui/text/useText.ts';

const LineChart = lazy(() => import('../ui/charts/LineChart.tsx'));

interface Props {
  readonly names: readonly string[];
  /** The pad's players have none. */
  readonly faces?: readonly FaceId[];
  readonly scores: Scores;
  readonly winners: readonly Seat[];
  readonly lowestWins: boolean;
  /** Stands between the podium and the chart. */
  readonly children?: ReactNode;
}

/** The final standing with the last deal's points, and the totals drawn as lines. */
export function Podium({ names, faces, scores, winners, lowestWins, children }: Props): ReactNode {
  const text = useText().table;
  const seats = names.length;
  const totalOf = (seat: Seat): number => sumBySeat(scores, seats)[seat] ?? 0;
  const order = allSeats(seats).sort((a, b) => (totalOf(a) - totalOf(b)) * (lowestWins ? 1 : -1));
  const standings = [[], ...scores].map((_, deals) => sumBySeat(scores.slice(0, deals), seats));
  const faceOf = (seat: Seat): ReactNode => faces?.[seat] && <Face face={faces[seat]} />;
  const series = names.map((name, seat) => ({
    name,
    picture: faceOf(seat),
    values: standings.map((totals) => totals[seat] ?? 0),
  }));

  return (
    <>
      <table className="podium on-felt">
        <thead>
          <tr>
            <td />
            <th scope="col">{text.lastDeal}</th>
            <th scope="col">{text.total}</th>
          </tr>
        </thead>
        <tbody>
          {order.map((seat) => (
            <tr key={seat} data-won={winners.includes(seat)}>
              <th scope="row">
                <div>
                  {faceOf(seat)}
                  <span className="podium-name">{names[seat]}</span>
                  {winners.includes(seat) && <Crown />}
                </div>
              </th>
              <td>{signed(scores.at(-1)?.[seat] ?? 0)}</td>
              <td>{signed(totalOf(seat))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {children}
      {/* If the chart cannot be loaded, the score sheet still tells it all. */}
      <CrashGuard fallback={null}>
        <Suspense>
          <LineChart title={text.chart} series={series} />
        </Suspense>
      </CrashGuard>
    </>
  );
}
