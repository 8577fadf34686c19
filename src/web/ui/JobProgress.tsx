import './job-progress.css';
import type { ReactNode } from 'react';

interface Props {
  /** What goes on. A screen reader hears each new one. */
  readonly status: string;
  /** From 0 to 1, or null while nothing is under way. */
  readonly share: number | null;
  /** The button that starts or stops the work. */
  readonly children?: ReactNode;
}

export function JobProgress({ status, share, children }: Props): ReactNode {
  return (
    <div className="job-progress">
      <div>
        <p role="status">{status}</p>
        {share !== null && <progress aria-label={status} value={share} />}
      </div>
      {children}
    </div>
  );
}
