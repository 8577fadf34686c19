import { lazy, type ReactNode, Suspense } from 'react';
import { Link } from 'wouter';
import { allSeats, type Seat, sumBySeat } from '../../engine/seats.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import { CrashGuard } from '../ui/CrashGuard.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { uiOf } from './game-uis.ts';
import { ScoreSheet } from './ScoreSheet.tsx';
import { gameOf } from './scene.ts';
import { useVoice, type Voice } from './voice.ts';

const LineChart = lazy(() => import('../charts/LineChart.tsx'));

interface Props {
  readonly snapshot: Snapshot;
  /** Deals again, or starts a rematch once the match is over. */
  onContinue(): void;
  onClose(): void;
}

export function verdict(winners: readonly Seat[], { text, words, who, nameOf }: Voice): string {
  const [only, ...others] = winners;
  if (only !== undefined && others.length === 0) return text.table.wins(who(only));
  return text.table.shareWin(words.list(winners.map(nameOf)));
}

function TotalsChart({ snapshot }: { readonly snapshot: Snapshot }): ReactNode {
  const { text, nameOf } = useVoice(snapshot);
  const seats = snapshot.players.length;
  const scores = snapshot.outcomes.map(({ points }) => points);
  const standings = [[], ...scores].map((_, deals) => sumBySeat(scores.slice(0, deals), seats));
  const series = allSeats(seats).map((seat) => ({
    name: nameOf(seat),
    values: standings.map((totals) => totals[seat] ?? 0),
  }));
  // If the chart cannot be loaded, the score sheet still tells it all.
  return (
    <CrashGuard fallback={null}>
      <Suspense>
        <LineChart title={text.table.chart} series={series} />
      </Suspense>
    </CrashGuard>
  );
}

/** The score sheet after a deal, and after the last deal the winner. */
export function DealEnd({ snapshot, onContinue, onClose }: Props): ReactNode {
  const voice = useVoice(snapshot);
  const text = voice.text.table;
  const { winners, outcomes, view } = snapshot;
  const ui = uiOf(snapshot);
  const outcome = outcomes.at(-1);
  const scores = outcomes.map(({ points }) => points);
  const playingOff = gameOf(snapshot).reachedEnd(view.rules, scores);
  const actions = (
    <>
      <button type="button" className="button primary large" onClick={onContinue}>
        {winners ? text.rematch : text.nextDeal}
      </button>
      {winners && (
        <Link href="/" className="button">
          {voice.text.common.home}
        </Link>
      )}
    </>
  );
  return (
    <Dialog
      title={winners ? verdict(winners, voice) : text.afterDeal(outcomes.length)}
      actions={actions}
      onClose={onClose}
    >
      {outcome && ui.event?.(outcome, voice)}
      <ScoreSheet snapshot={snapshot} />
      {winners ? (
        <TotalsChart snapshot={snapshot} />
      ) : (
        <p className="quiet">{playingOff ? text.playingOff : ui.goal(view.rules, voice)}</p>
      )}
      {winners && snapshot.assisted && <p className="quiet">{text.assisted}</p>}
    </Dialog>
  );
}
