import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useText } from '../text/useText.ts';
import { ScreenTitle } from './ScreenTitle.tsx';

interface Props {
  readonly title: string;
  readonly wide?: boolean;
  readonly children: ReactNode;
}

/** The frame of every screen but the first and the table. */
export function Page({ title, wide, children }: Props): ReactNode {
  const text = useText();
  return (
    <div className={wide ? 'page wide' : 'page'}>
      <nav aria-label="Stikk">
        <Link href="/" className="button plain back">
          <ChevronLeft />
          {text.common.home}
        </Link>
      </nav>
      <main className="stack">
        <ScreenTitle title={title}>{title}</ScreenTitle>
        {children}
      </main>
    </div>
  );
}
