import { barY, plot, ruleY } from '@observablehq/plot';
import { type ReactNode, useCallback } from 'react';
import { useLanguage } from '../text/useText.ts';
import { COUNT_AXIS, PlotFigure, seriesColour } from './PlotFigure.tsx';

interface Bar {
  readonly label: string;
  /** 0 or more. */
  readonly value: number;
}

interface Props {
  readonly title: string;
  /** Drawn anew whenever it is another list. */
  readonly bars: readonly Bar[];
}

const MARGIN = 42;
const LETTER_WIDTH = 9;
const WIDEST_BAR = 72;

function draw(bars: readonly Bar[], room: number, language: string): Element {
  const longest = Math.max(...bars.map(({ label }) => label.length));
  const labelWidth = (longest + 2) * LETTER_WIDTH;
  const width = Math.min(room, MARGIN + bars.length * Math.max(WIDEST_BAR, labelWidth));
  const step = Math.ceil((bars.length * labelWidth) / (width - MARGIN));
  const places = bars.map((_, place) => place);
  const values = bars.map(({ value }) => value);
  return plot({
    width,
    height: 190,
    marginLeft: MARGIN,
    marginRight: 0,
    x: {
      type: 'band',
      domain: places,
      ticks: places.filter((place) => place % step === 0),
      tickFormat: (place: number) => bars[place]?.label,
      tickSize: 0,
      tickPadding: 10,
      padding: 0.25,
      label: null,
    },
    y: {
      ...COUNT_AXIS,
      domain: [0, Math.max(1, ...values)],
      tickFormat: (value: number) => value.toLocaleString(language),
    },
    marks: [barY(values, { x: places, y: values, fill: seriesColour(1) }), ruleY([0])],
  });
}

export function BarChart({ title, bars }: Props): ReactNode {
  const language = useLanguage();
  const drawBars = useCallback((width: number) => draw(bars, width, language), [bars, language]);
  return <PlotFigure title={title} draw={drawBars} />;
}
