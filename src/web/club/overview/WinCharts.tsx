import { type ReactNode, useMemo } from 'react';
import type { MatchResult } from '../../../club/result.ts';
import { raceOf, winsByYear, type YearWins } from '../../../club/stats/wins.ts';
import { sumBySeat } from '../../../engine/seats.ts';
import { Legend } from '../../charts/Legend.tsx';
import { PlotFigure } from '../../charts/PlotFigure.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { useClubText } from '../text/useClubText.ts';
import { useFormat } from '../text/useFormat.ts';
import { drawRace, drawYears } from './drawings.ts';
import { PLACES } from './places.ts';
import { Section } from './Section.tsx';

interface TableProps {
  readonly title: string;
  readonly names: readonly string[];
  readonly years: readonly YearWins[];
}

function AsTable({ title, names, years }: TableProps): ReactNode {
  const text = useClubText().charts;
  return (
    <details>
      <summary>{text.asTable}</summary>
      <DataTable
        label={title}
        head={[text.year, ...names]}
        rows={years.map(({ year, wins }) => [String(year), ...wins])}
        atFirst={Number.POSITIVE_INFINITY}
      />
    </details>
  );
}

function runningTotals(years: readonly YearWins[], players: number): YearWins[] {
  const rows = years.map(({ wins }) => wins);
  return years.map(({ year }, index) => ({
    year,
    wins: sumBySeat(rows.slice(0, index + 1), players),
  }));
}

interface Props {
  readonly results: readonly MatchResult[];
  readonly names: readonly string[];
  /** True if some players are left out. */
  readonly partial: boolean;
}

export function WinCharts({ results, names, partial }: Props): ReactNode {
  const text = useClubText().charts;
  const { day } = useFormat();
  const years = useMemo(() => winsByYear(results, names), [results, names]);
  const races = useMemo(() => names.map((name) => raceOf(results, name)), [results, names]);
  const note = partial ? text.topOnly(names.length) : undefined;
  return (
    <>
      <Section id={PLACES.charts} title={text.race} note={note}>
        <PlotFigure draw={(width) => drawRace(races, width, day)}>
          <Legend names={names} />
        </PlotFigure>
        <AsTable title={text.race} names={names} years={runningTotals(years, names.length)} />
      </Section>
      <Section title={text.byYear} note={note}>
        <PlotFigure draw={(width) => drawYears(years, width)}>
          <Legend names={names} blocks />
        </PlotFigure>
        <AsTable title={text.byYear} names={names} years={years} />
      </Section>
    </>
  );
}
