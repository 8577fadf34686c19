import type { ReactNode } from 'react';

const COLOURS = 4;
/** Lines differ in pattern as well as colour, so that they can be told apart in greyscale. */
const DASHES = ['none', '9 6', '1 6', '14 6 1 6'];

export function seriesColour(index: number): string {
  return `var(--series-${index % COLOURS})`;
}

export function seriesDash(index: number): string {
  return DASHES[index % DASHES.length] ?? 'none';
}

export function Legend({ names }: { readonly names: readonly string[] }): ReactNode {
  return (
    <ul className="legend" aria-hidden="true">
      {names.map((name, index) => (
        <li key={name}>
          <svg viewBox="0 0 36 6" aria-hidden="true">
            <path d="M2 3H34" stroke={seriesColour(index)} strokeDasharray={seriesDash(index)} />
          </svg>
          <span>{name}</span>
        </li>
      ))}
    </ul>
  );
}
