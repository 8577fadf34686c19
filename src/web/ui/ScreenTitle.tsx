import { type ReactNode, useEffect, useRef } from 'react';

interface Props {
  /** For the browser's tab. The first screen has none but the app's name. */
  readonly title?: string;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A screen's heading. It takes the focus, so that a screen reader tells of the new screen. */
export function ScreenTitle({ title, className, children }: Props): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = title ? `${title} – Stikk` : 'Stikk';
  }, [title]);
  useEffect(() => {
    window.scrollTo(0, 0);
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1} className={className}>
      {children}
    </h1>
  );
}
