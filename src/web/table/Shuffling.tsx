import type { ReactNode } from 'react';
import { useText } from '../text/useText.ts';

/** The empty felt, until the first scene has come. */
export function Shuffling(): ReactNode {
  return (
    <main className="table-loading">
      <p role="status">{useText().table.shuffling}</p>
    </main>
  );
}
