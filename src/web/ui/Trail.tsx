import { ChevronRight, House } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useText } from '../text/useText.ts';

/** The parts of the app that have screens below them. */
const PARTS = [
  { name: 'clubs', href: '/clubs', below: /^\/club\// },
  { name: 'pad', href: '/pad', below: /^\/pad\/./ },
  { name: 'history', href: '/history', below: /^\/(deal$|review\/)/ },
] as const;

/** The way home, and up to the part of the app that this screen belongs to. */
export function Trail(): ReactNode {
  const { common, home } = useText();
  const [location] = useLocation();
  const part = PARTS.find(({ below }) => below.test(location));
  return (
    <nav className="trail" aria-label="Stikk">
      <Link href="/" className="button plain">
        <House />
        {common.home}
      </Link>
      {part && (
        <Link href={part.href} className="button plain">
          <ChevronRight />
          {home[part.name]}
        </Link>
      )}
    </nav>
  );
}
