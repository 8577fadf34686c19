import './tools.css';
import type { LucideIcon } from 'lucide-react';
import { type AriaAttributes, type ReactNode, useEffect, useRef } from 'react';
import { Button } from '../ui/Button.tsx';

interface ToolButtonProps extends AriaAttributes {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly enabled?: boolean;
  onClick(): void;
}

/** A button at the edge of the table. Switched off, it still keeps the focus. */
export function ToolButton({
  icon: Icon,
  label,
  enabled = true,
  onClick,
  ...marks
}: ToolButtonProps): ReactNode {
  return (
    <Button
      kind="plain tool"
      {...marks}
      aria-disabled={!enabled}
      onClick={enabled ? onClick : undefined}
    >
      <Icon />
      <span>{label}</span>
    </Button>
  );
}

interface FactProps {
  /** Drawn stronger, once the thing has happened. */
  readonly lit?: boolean;
  readonly children: ReactNode;
}

export function TableFact({ lit = false, children }: FactProps): ReactNode {
  return (
    <li className="fact" data-lit={lit}>
      {children}
    </li>
  );
}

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
