import { type ReactNode, useMemo, useState } from 'react';
import { GAMES, type GameId } from '../../../games/list.ts';
import {
  isReviewed,
  lossOverTime,
  meansOf,
  type Period,
  winsByOpponents,
} from '../../../history/figures.ts';
import type { MatchSummary } from '../../../history/kept.ts';
import { Button } from '../../ui/Button.tsx';
import { BarChart } from '../../ui/charts/BarChart.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { JobProgress, useJob } from '../../ui/job.tsx';
import { Section } from '../../ui/Page.tsx';
import { useFigures } from '../../ui/text/figures.ts';
import { useText, useWords } from '../../ui/text/useText.ts';
import { reviewKept } from './reviewing.ts';
import { useHistoryText } from './text.ts';

interface ResultsProps {
  readonly game: GameId;
  readonly entries: readonly MatchSummary[];
}

function Figure({ label, value }: { readonly label: string; readonly value: string }): ReactNode {
  return (
    <div>
      <dt className="quiet">{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}

export function Results({ game, entries }: ResultsProps): ReactNode {
  const text = useHistoryText().wins;
  const words = useWords();
  const { tenths, percent } = useFigures();
  const title = text.title(words.games[game]);
  const { own, others, moons } = meansOf(entries);
  const rows = winsByOpponents(entries).map(({ against, matches, wins }) => [
    against === 'friends' ? text.friends : words.levels[against],
    String(matches),
    String(wins),
    percent(wins / matches),
  ]);
  return (
    <Section title={title}>
      <DataTable
        label={title}
        head={[text.against, text.matches, text.won, text.share]}
        rows={rows}
      />
      <dl className="key-figures">
        <Figure label={text.own} value={tenths(own)} />
        <Figure label={text.others} value={tenths(others)} />
        {GAMES[game].hasMoons && <Figure label={text.moons} value={String(moons)} />}
      </dl>
    </Section>
  );
}

const YEAR_MS = 365 * 24 * 60 * 60 * 1000;

interface CatchUpProps {
  readonly entries: readonly MatchSummary[];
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
function CatchUp({ entries, onReviewed }: CatchUpProps): ReactNode {
  const text = useHistoryText().loss;
  const run = useText().reviewing;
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
      <Button onClick={isRunning ? stop : () => start(reviewAll)}>
        {isRunning ? run.stop : text.start}
      </Button>
    </JobProgress>
  );
}

export function LossOverTime({ entries, onReviewed }: CatchUpProps): ReactNode {
  const text = useHistoryText().loss;
  const periods = useMemo(() => lossOverTime(entries), [entries]);
  return (
    <Section title={text.title}>
      <p className="quiet">{text.note}</p>
      <CatchUp entries={entries} onReviewed={onReviewed} />
      {periods.length > 0 && <Periods periods={periods} />}
    </Section>
  );
}
