import { type ReactNode, useMemo, useState } from 'react';
import { BarChart } from '../charts/BarChart.tsx';
import { reviewKept } from '../review/run.ts';
import { useReviewText } from '../review/text/useReviewText.ts';
import { useFigures } from '../text/useFigures.ts';
import { DataTable } from '../ui/DataTable.tsx';
import { JobProgress } from '../ui/JobProgress.tsx';
import { useJob } from '../ui/useJob.ts';
import { isReviewed, lossOverTime, type Period } from './figures.ts';
import type { Entry } from './kept.ts';
import { useHistoryText } from './text/useHistoryText.ts';

const YEAR_MS = 365 * 24 * 60 * 60 * 1000;

interface Props {
  readonly entries: readonly Entry[];
  onReviewed(): Promise<void>;
}

function Periods({ periods }: { readonly periods: readonly Period[] }): ReactNode {
  const { loss: text, wins } = useHistoryText();
  const { day, month, recentDay, tenths } = useFigures();
  const bars = useMemo(() => {
    const spansYears = periods.some(({ to }) => Date.now() - to > YEAR_MS);
    const format = spansYears ? month : recentDay;
    return periods.map(({ to, lossADeal }) => ({ label: format(to), value: lossADeal }));
  }, [periods, month, recentDay]);
  const rows = periods.map(({ from, to, matches, lossADeal }) => [
    [...new Set([day(from), day(to)])].join(' – '),
    String(matches),
    tenths(lossADeal),
  ]);
  const table = (
    <DataTable label={text.chart} head={[text.played, wins.matches, text.perDeal]} rows={rows} />
  );
  // A lone bar has nothing to be compared with.
  if (periods.length === 1) return table;
  return (
    <>
      <BarChart title={text.chart} bars={bars} />
      <details>
        <summary>{text.figures}</summary>
        {table}
      </details>
    </>
  );
}

/** Reviews the matches that lack it, latest first. */
function CatchUp({ entries, onReviewed }: Props): ReactNode {
  const text = useHistoryText().loss;
  const { run } = useReviewText();
  const { state, start, stop } = useJob();
  const [share, setShare] = useState<number | null>(null);
  const waiting = entries.filter((entry) => !isReviewed(entry));
  const isRunning = state === 'running';

  async function reviewAll(signal: AbortSignal): Promise<void> {
    for (const [done, { id }] of waiting.entries()) {
      const onProgress = (part: number): void => setShare((done + part) / waiting.length);
      onProgress(0);
      await reviewKept(id, { signal, onProgress });
      await onReviewed();
    }
  }

  if (waiting.length === 0)
    return share !== null && <JobProgress status={text.allDone} share={null} />;
  const status = state === 'failed' ? run.failed : text.waiting(waiting.length);
  return (
    <JobProgress status={status} share={isRunning ? share : null}>
      <button type="button" className="button" onClick={isRunning ? stop : () => start(reviewAll)}>
        {isRunning ? run.stop : text.start}
      </button>
    </JobProgress>
  );
}

export function LossOverTime({ entries, onReviewed }: Props): ReactNode {
  const text = useHistoryText().loss;
  const periods = useMemo(() => lossOverTime(entries), [entries]);
  return (
    <section className="panel stack tight">
      <h2>{text.title}</h2>
      <p className="quiet">{text.note}</p>
      <CatchUp entries={entries} onReviewed={onReviewed} />
      {periods.length > 0 && <Periods periods={periods} />}
    </section>
  );
}
