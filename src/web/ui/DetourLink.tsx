import { type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'wouter';
import { LEADS_BACK } from '../platform/addresses.ts';

interface Props {
  /** Tells this link from the others on its page. */
  readonly mark: string;
  readonly href: string;
  readonly label: string;
  /** The screen that it opens may offer a way back. */
  readonly leadsBack?: boolean;
  readonly className?: string;
  readonly children: ReactNode;
}

/** The mark of the link by which this page was left, if the reader has just come back. */
export function leftBy(): string | undefined {
  return history.state?.leftBy;
}

/** How much of a list must show at first, for the link that it was left by to be there. */
export function enoughToReturn(marks: readonly string[], least: number): number {
  return Math.max(least, marks.indexOf(leftBy() ?? '') + 1);
}

function noteLeaving(mark: string | undefined): void {
  history.replaceState({ ...history.state, leftBy: mark }, '');
}

/**
 * A link out of a long page, which "back" returns to. The browser cannot find the place itself,
 * as the page is empty until its matches have been read.
 */
export function DetourLink(props: Props): ReactNode {
  const { mark, href, label, leadsBack, className = 'button', children } = props;
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    if (leftBy() !== mark) return;
    noteLeaving(undefined);
    link.current?.focus({ preventScroll: true });
    link.current?.scrollIntoView({ block: 'center' });
  }, [mark]);
  return (
    <Link
      ref={link}
      href={href}
      className={className}
      aria-label={label}
      onClick={() => noteLeaving(mark)}
      {...(leadsBack && LEADS_BACK)}
    >
      {children}
    </Link>
  );
}
