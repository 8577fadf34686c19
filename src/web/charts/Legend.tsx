import type { ReactNode } from 'react';

const COLOURS = 6;
/** Lines differ in pattern as well as colour, so that they can be told apart in greyscale. */
const DASHES = ['none', '9 6', '1 6', '14 6 1 6', '4 6', '16 5'];

export function seriesColour(index: number): string {
  return `var(--series-${index % COLOURS})`;
}

export function seriesDash(index: number): string {
  return DASHES[index % DASHES.length] ?? 'none';
}

interface Props {
  readonly names: readonly string[];
  /** For bars rather than lines. */
  readonly blocks?: boolean;
}

export function Legend({ names, blocks }: Props): ReactNode {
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
          <span>{name}</span>
        </li>
      ))}
    </ul>
  );
}
