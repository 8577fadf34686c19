import { type ReactNode, useMemo, useState } from 'react';
import { at } from '../../../cards/at.ts';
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
  const { day, month, recentDay, time, tenths } = useFigures();
  const bars = useMemo(() => {
    const spansYears = periods.some(({ to }) => Date.now() - to > YEAR_MS);
    const dateOf = spansYears ? month : recentDay;
    const finerOf = spansYears ? recentDay : time;
    // A bar with the date of the one before it is told apart by the day or the hour.
    return periods.map(({ to, lossADeal }, place) => {
      const isRepeat = place > 0 && dateOf(at(periods, place - 1).to) === dateOf(to);
      const isOneDate = dateOf(at(periods, 0).to) === dateOf(at(periods, -1).to);
      return { label: isRepeat || isOneDate ? finerOf(to) : dateOf(to), value: lossADeal };
    });
  }, [periods, month, recentDay, time]);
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

/** Reviews the matches that lack it, or else renews those that lack the ideas, latest first. */
function CatchUp({ entries, onReviewed }: CatchUpProps): ReactNode {
  const text = useHistoryText().loss;
  const run = useText().reviewing;
  const { state, start, stop } = useJob();
  const [share, setShare] = useState<number | null>(null);
  const unreviewed = entries.filter((entry) => !isReviewed(entry));
  const renews = unreviewed.length === 0;
  const waiting = renews ? entries.filter(({ loss }) => !loss?.ideas) : unreviewed;
  const isRunning = state === 'running';

  async function reviewAll(signal: AbortSignal): Promise<void> {
    for (const [done, { id }] of waiting.entries()) {
      const onProgress = (part: number): void => setShare((done + part) / waiting.length);
      onProgress(0);
      await reviewKept(id, { signal, renews, onProgress });
      await onReviewed();
    }
  }

  if (waiting.length === 0)
    return share !== null && <JobProgress status={text.allDone} share={null} />;
  const told = renews ? text.dated : text.waiting;
  const status = state === 'failed' ? run.failed : told(waiting.length);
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
