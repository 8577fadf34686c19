import { dot, line, plot, rectY, type ScaleOptions } from '@observablehq/plot';
import { type ReactNode, useMemo } from 'react';
import { type Day, yearOf } from '../../../../club/day.ts';
import type { MatchResult } from '../../../../club/result.ts';
import { type RacePoint, raceOf, winsByYear, type YearWins } from '../../../../club/stats/wins.ts';
import { sumBySeat } from '../../../../engine/seats.ts';
import {
  COUNT_AXIS,
  Legend,
  PlotFigure,
  seriesColour,
  seriesDash,
} from '../../../ui/charts/PlotFigure.tsx';
import { DataTable } from '../../../ui/DataTable.tsx';
import { Section } from '../../../ui/Page.tsx';
import { useClubText, useFormat } from '../text/useClubText.ts';
import { PLACES } from './Filters.tsx';
import { useOverviewText } from './text.ts';

const HEIGHT = 240;
const PIXELS_PER_TICK = 70;
const HALF_BAR = 0.42;

/** At most one tick a year, and no more than there is room for. */
function yearTicks(first: number, last: number, width: number): number[] {
  const years = Array.from({ length: last - first + 1 }, (_, step) => first + step);
  const step = Math.ceil(years.length / Math.max(2, width / PIXELS_PER_TICK));
  return years.filter((_, index) => index % step === 0);
}

/** Years, or for a short span its first and last day. Dates are in UTC, so none shifts. */
function timeAxis(
  first: Day,
  last: Day,
  width: number,
  format: (day: Day) => string,
): ScaleOptions {
  if (yearOf(last) - yearOf(first) >= 2) {
    const years = yearTicks(yearOf(first) + 1, yearOf(last), width);
    return { ticks: years.map((year) => new Date(Date.UTC(year, 0))), tickFormat: '%Y' };
  }
  return {
    ticks: [...new Set([first, last])].map((day) => new Date(day)),
    tickFormat: (date: Date) => format(date.toISOString().slice(0, 10)),
    inset: 24,
  };
}

function drawRace(
  races: readonly (readonly RacePoint[])[],
  width: number,
  format: (day: Day) => string,
): Element {
  const marks = races.flatMap((race, place) => {
    const points = race.map(({ date, wins }) => [new Date(date), wins]);
    const stroke = seriesColour(place);
    const style = { stroke, strokeWidth: 3, strokeDasharray: seriesDash(place) };
    return [
      line(points, { ...style, curve: 'step-after' }),
      dot(points.slice(-1), { fill: stroke, r: 5 }),
    ];
  });
  const [first = '', last = ''] = [races[0]?.at(0)?.date, races[0]?.at(-1)?.date];
  const x = timeAxis(first, last, width, format);
  return plot({ width, height: HEIGHT, x, y: COUNT_AXIS, marks });
}

function drawYears(years: readonly YearWins[], width: number): Element {
  const blocks = years.flatMap(({ year, wins }) =>
    wins.map((count, place) => ({ year, count, colour: seriesColour(place) })),
  );
  const bars = rectY(
    blocks.filter(({ count }) => count > 0),
    {
      x1: ({ year }) => year - HALF_BAR,
      x2: ({ year }) => year + HALF_BAR,
      y: 'count',
      fill: 'colour',
      stroke: 'var(--paper)',
    },
  );
  const [first = 0, last = 0] = [years.at(0)?.year, years.at(-1)?.year];
  // The first or last years may have no bar, and still belong on the axis.
  const domain = [first - HALF_BAR, last + HALF_BAR];
  const x = { domain, ticks: yearTicks(first, last, width), tickFormat: 'd', label: null };
  const color = { type: 'identity' } as const;
  return plot({ width, height: HEIGHT, x, y: COUNT_AXIS, color, marks: [bars] });
}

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
  const { yearOnly } = useOverviewText();
  const format = useFormat();
  const years = useMemo(() => winsByYear(results, names), [results, names]);
  const races = useMemo(() => names.map((name) => raceOf(results, name)), [results, names]);
  const note = partial ? text.topOnly(names.length) : undefined;
  const hasBareYears = results.some((result) => result.yearOnly);
  const raceNote = hasBareYears ? `${note ?? ''} ${yearOnly}` : note;
  // A year's first day may stand for the year alone.
  const day = (date: Day): string =>
    format.date(results.find((result) => result.date === date) ?? { date });
  return (
    <>
      <Section id={PLACES.charts} title={text.race} note={raceNote}>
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
