import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly enabled?: boolean;
  onClick(): void;
}

/** A button at the edge of the table. Switched off, it still keeps the focus. */
export function ToolButton({ icon: Icon, label, enabled = true, onClick }: Props): ReactNode {
  return (
    <button
      type="button"
      className="button plain tool"
      aria-disabled={!enabled}
      onClick={enabled ? onClick : undefined}
    >
      <Icon />
      <span>{label}</span>
    </button>
  );
}
