import type { ReactNode } from 'react';

interface Props {
  /** Drawn stronger, once the thing has happened. */
  readonly lit?: boolean;
  readonly children: ReactNode;
}

export function Fact({ lit = false, children }: Props): ReactNode {
  return (
    <li className="fact" data-lit={lit}>
      {children}
    </li>
  );
}
