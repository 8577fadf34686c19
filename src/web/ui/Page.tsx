import { ChevronRight, House, type LucideIcon } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { Link, useLocation } from 'wouter';
import { StorageNote } from './StorageNote.tsx';
import { useText } from './text/useText.ts';

interface ScreenTitleProps {
  /** For the browser's tab. The first screen has none but the app's name. */
  readonly title?: string;
  readonly children: ReactNode;
}

/** A screen's heading. It takes the focus, so that a screen reader tells of the new screen. */
export function ScreenTitle({ title, children }: ScreenTitleProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = title ? `${title} – Stikk` : 'Stikk';
  }, [title]);
  useEffect(() => {
    window.scrollTo(0, 0);
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}

/** The parts of the app that have screens below them. */
const PARTS = [
  { name: 'clubs', href: '/clubs', below: /^\/club\// },
  { name: 'pad', href: '/pad', below: /^\/pad\/./ },
  { name: 'history', href: '/history', below: /^\/(deal$|review\/)/ },
  { name: 'today', href: '/today', below: /^\/(ideas\/|puzzles$)/ },
] as const;

/** The way home, and up to the part of the app that this screen belongs to. */
export function Breadcrumbs(): ReactNode {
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

interface PageProps {
  readonly title: string;
  readonly wide?: boolean;
  readonly children: ReactNode;
}

/** The pages that show what only this browser keeps. A club's pages speak for themselves. */
const KEPT_HERE = /^\/(history|pad|table\/)/;

/** The frame of every screen but the first and the table. */
export function Page({ title, wide, children }: PageProps): ReactNode {
  const [location] = useLocation();
  return (
    <div className={wide ? 'page wide' : 'page'}>
      <Breadcrumbs />
      <main className="stack">
        <ScreenTitle title={title}>{title}</ScreenTitle>
        {children}
        {KEPT_HERE.test(location) && <StorageNote />}
      </main>
    </div>
  );
}

interface DestinationProps {
  readonly href: string;
  readonly icon: LucideIcon;
  readonly title: string;
  readonly note: string;
}

/** A large link to another part of the app. */
export function Destination({ href, icon: Icon, title, note }: DestinationProps): ReactNode {
  return (
    <Link href={href} className="panel destination">
      <Icon />
      <span>
        <strong>{title}</strong> <span className="quiet">{note}</span>
      </span>
      <ChevronRight />
    </Link>
  );
}

interface SectionProps {
  /** Makes it a place to jump to. */
  readonly id?: string;
  readonly title: string;
  readonly note?: string;
  readonly roomy?: boolean;
  readonly children: ReactNode;
}

export function Section({ id, title, note, roomy, children }: SectionProps): ReactNode {
  return (
    <section
      id={id}
      tabIndex={id ? -1 : undefined}
      className={roomy ? 'panel stack' : 'panel stack tight'}
    >
      <h2>{title}</h2>
      {children}
      {note && <p className="quiet">{note}</p>}
    </section>
  );
}
