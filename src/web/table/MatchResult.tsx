import { Trophy } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { allSeats, type Seat, sumBySeat } from '../../engine/seats.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import { signed } from '../text/format.ts';
import { CrashGuard } from '../ui/CrashGuard.tsx';
import { gameOf } from './scene.ts';
import { useVoice } from './voice.ts';

const LineChart = lazy(() => import('../charts/LineChart.tsx'));

/** The final standing, and the totals drawn as lines. */
export function MatchResult({ snapshot }: { readonly snapshot: Snapshot }): ReactNode {
  const { text, nameOf } = useVoice(snapshot);
  const { seats, lowestWins } = gameOf(snapshot);
  const totalOf = (seat: Seat): number => snapshot.totals[seat] ?? 0;
  const order = allSeats(seats).sort((a, b) => (totalOf(a) - totalOf(b)) * (lowestWins ? 1 : -1));
  const scores = snapshot.outcomes.map(({ points }) => points);
  const standings = [[], ...scores].map((_, deals) => sumBySeat(scores.slice(0, deals), seats));
  const series = allSeats(seats).map((seat) => ({
    name: nameOf(seat),
    values: standings.map((totals) => totals[seat] ?? 0),
  }));

  return (
    <>
      <ol className="podium on-felt">
        {order.map((seat) => (
          <li key={seat} data-won={snapshot.winners?.includes(seat)}>
            <Trophy />
            <span>{nameOf(seat)}</span> <span>{signed(totalOf(seat))}</span>
          </li>
        ))}
      </ol>
      {/* If the chart cannot be loaded, the score sheet still tells it all. */}
      <CrashGuard fallback={null}>
        <Suspense>
          <LineChart title={text.table.chart} series={series} />
        </Suspense>
      </CrashGuard>
    </>
  );
}
