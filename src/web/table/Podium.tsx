import './score-sheet.css';
import { Trophy } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import type { Scores } from '../../engine/game.ts';
import { allSeats, type Seat, sumBySeat } from '../../engine/seats.ts';
import { CrashGuard } from '../ui/problems.tsx';
import { signed } from '../ui/text/figures.ts';
import { useText } from '../ui/text/useText.ts';

const LineChart = lazy(() => import('../ui/charts/LineChart.tsx'));

interface Props {
  readonly names: readonly string[];
  readonly scores: Scores;
  readonly winners: readonly Seat[];
  readonly lowestWins: boolean;
  /** Stands between the podium and the chart. */
  readonly children?: ReactNode;
}

/** The final standing, and the totals drawn as lines. */
export function Podium({ names, scores, winners, lowestWins, children }: Props): ReactNode {
  const text = useText();
  const seats = names.length;
  const totalOf = (seat: Seat): number => sumBySeat(scores, seats)[seat] ?? 0;
  const order = allSeats(seats).sort((a, b) => (totalOf(a) - totalOf(b)) * (lowestWins ? 1 : -1));
  const standings = [[], ...scores].map((_, deals) => sumBySeat(scores.slice(0, deals), seats));
  const series = names.map((name, seat) => ({
    name,
    values: standings.map((totals) => totals[seat] ?? 0),
  }));

  return (
    <>
      <ol className="podium on-felt">
        {order.map((seat) => (
          <li key={seat} data-won={winners.includes(seat)}>
            <Trophy />
            <span>{names[seat]}</span> <span>{signed(totalOf(seat))}</span>
          </li>
        ))}
      </ol>
      {children}
      {/* If the chart cannot be loaded, the score sheet still tells it all. */}
      <CrashGuard fallback={null}>
        <Suspense>
          <LineChart title={text.table.chart} series={series} />
        </Suspense>
      </CrashGuard>
    </>
  );
}
