import type { ReactNode } from 'react';
import { ScreenTitle } from './ScreenTitle.tsx';
import { Trail } from './Trail.tsx';

interface Props {
  readonly title: string;
  readonly wide?: boolean;
  readonly children: ReactNode;
}

/** The frame of every screen but the first and the table. */
export function Page({ title, wide, children }: Props): ReactNode {
  return (
    <div className={wide ? 'page wide' : 'page'}>
      <Trail />
      <main className="stack">
        <ScreenTitle title={title}>{title}</ScreenTitle>
        {children}
      </main>
    </div>
  );
}
