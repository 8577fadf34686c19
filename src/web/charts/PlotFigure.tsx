import './charts.css';
import type { ScaleOptions } from '@observablehq/plot';
import { type ReactNode, useEffect, useRef } from 'react';
import { signed } from '../text/format.ts';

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

interface Props {
  readonly title?: string;
  readonly children?: ReactNode;
  draw(width: number): Element;
}

/** A chart drawn to fit. It is hidden from screen readers, who get a table beside it. */
export function PlotFigure({ title, children, draw }: Props): ReactNode {
  const canvas = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = canvas.current;
    if (!element) return;
    let drawnWidth = 0;
    const observer = new ResizeObserver(() => {
      if (element.clientWidth === drawnWidth || element.clientWidth < LEAST_WIDTH) return;
      drawnWidth = element.clientWidth;
      const chart = draw(drawnWidth);
      // The content security policy forbids inline styles; charts.css does their job.
      chart.querySelector('style')?.remove();
      element.replaceChildren(chart);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [draw]);

  return (
    <figure className="chart">
      {title && <figcaption>{title}</figcaption>}
      <div ref={canvas} aria-hidden="true" />
      {children}
    </figure>
  );
}
