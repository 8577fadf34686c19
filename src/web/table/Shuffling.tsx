import './shuffling.css';
import type { ReactNode } from 'react';
import { useText } from '../ui/text/useText.ts';

/** The empty felt, until the first scene has come. */
export function Shuffling(): ReactNode {
  return (
    <main className="table-loading on-felt">
      <p role="status">{useText().table.shuffling}</p>
    </main>
  );
}
