import './charts.css';
import type { ScaleOptions } from '@observablehq/plot';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { signed } from '../text/figures.ts';

const COLOURS = 6;
/** Lines differ in pattern as well as colour, so that they can be told apart in greyscale. */
const DASHES = ['none', '9 6', '1 6', '14 6 1 6', '4 6', '16 5'];

export function seriesColour(index: number): string {
  return `var(--series-${index % COLOURS})`;
}

export function seriesDash(index: number): string {
  return DASHES[index % DASHES.length] ?? 'none';
}

interface LegendProps {
  readonly names: readonly string[];
  readonly pictures?: readonly ReactNode[];
  /** For bars rather than lines. */
  readonly blocks?: boolean;
}

export function Legend({ names, pictures, blocks }: LegendProps): ReactNode {
  return (
    <ul className="legend" aria-hidden="true">
      {names.map((name, index) => (
        <li key={name}>
          <svg viewBox="0 0 36 6" aria-hidden="true">
            {blocks ? (
              <rect x={18} y={-6} width={18} height={18} rx={3} fill={seriesColour(index)} />
            ) : (
              <path d="M2 3H34" stroke={seriesColour(index)} strokeDasharray={seriesDash(index)} />
            )}
          </svg>
          {pictures?.[index]}
          <span>{name}</span>
        </li>
      ))}
    </ul>
  );
}

/** An axis of whole numbers that always shows zero. */
export const COUNT_AXIS: ScaleOptions = {
  grid: true,
  label: null,
  nice: true,
  zero: true,
  ticks: 4,
  tickSize: 0,
  tickFormat: (value: number) => (Number.isInteger(value) ? signed(value) : ''),
};

const LEAST_WIDTH = 100;

interface PlotFigureProps {
  readonly title?: string;
  readonly children?: ReactNode;
  draw(width: number): Element;
}

/** A chart drawn to fit. It is hidden from screen readers, who get a table beside it. */
export function PlotFigure({ title, children, draw }: PlotFigureProps): ReactNode {
  const canvas = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);

  useEffect(() => {
    const element = canvas.current;
    if (!element) return;
    // Drawing changes the element's height, which an observer must not do while it is being told.
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (width < LEAST_WIDTH) return;
    const chart = draw(width);
    // The content security policy forbids inline styles; charts.css does their job.
    chart.querySelector('style')?.remove();
    canvas.current?.replaceChildren(chart);
  }, [draw, width]);

  return (
    <figure className="chart">
      {title && <figcaption>{title}</figcaption>}
      <div ref={canvas} aria-hidden="true" />
      {children}
    </figure>
  );
}
