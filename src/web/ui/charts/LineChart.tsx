import { dot, line, plot } from '@observablehq/plot';
import type { ReactNode } from 'react';
import { COUNT_AXIS, Legend, PlotFigure, seriesColour, seriesDash } from './PlotFigure.tsx';

interface Series {
  readonly name: string;
  readonly picture?: ReactNode;
  /** One for each step, from step 0. */
  readonly values: readonly number[];
}

interface Props {
  readonly title: string;
  readonly series: readonly Series[];
}

const MOST_TICKS = 8;

function draw(series: readonly Series[], width: number): Element {
  const steps = (series[0]?.values.length ?? 1) - 1;
  const marks = series.flatMap(({ values }, index) => {
    const points = values.map((value, step) => [step, value]);
    const stroke = seriesColour(index);
    return [
      line(points, { stroke, strokeWidth: 3, strokeDasharray: seriesDash(index) }),
      dot(points.slice(-1), { fill: stroke, r: 5 }),
    ];
  });
  return plot({
    width,
    height: 190,
    marginLeft: 42,
    x: { ticks: Math.min(steps, MOST_TICKS), tickFormat: 'd', tickSize: 0, tickPadding: 10 },
    y: COUNT_AXIS,
    marks,
  });
}

export default function LineChart({ title, series }: Props): ReactNode {
  return (
    <PlotFigure title={title} draw={(width) => draw(series, width)}>
      <Legend
        names={series.map(({ name }) => name)}
        pictures={series.map(({ picture }) => picture)}
      />
    </PlotFigure>
  );
}
