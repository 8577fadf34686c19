import { type ReactNode, useEffect, useRef } from 'react';

const LINES_KEPT = 12;

/** Tells a screen reader each new line. Lines are added, so that none cuts off the one before. */
export function Announcer({ line }: { readonly line: string | null }): ReactNode {
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!line || !log.current) return;
    const entry = document.createElement('p');
    entry.textContent = line;
    log.current.append(entry);
    if (log.current.childElementCount > LINES_KEPT) log.current.firstElementChild?.remove();
  }, [line]);
  return <div ref={log} className="unseen" role="log" />;
}
