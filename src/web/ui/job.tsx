import './job-progress.css';
import { type ReactNode, useCallback, useEffect, useRef, useState } from 'react';

export type JobState = 'idle' | 'running' | 'stopped' | 'failed';

export interface Job {
  readonly state: JobState;
  start(work: (signal: AbortSignal) => Promise<void>): void;
  stop(): void;
}

/** Long work that the reader can stop, and that stops when the screen is left. */
export function useJob(): Job {
  const current = useRef<AbortController>(null);
  const [state, setState] = useState<JobState>('idle');
  useEffect(() => () => current.current?.abort(), []);

  const start = useCallback<Job['start']>((work) => {
    current.current?.abort();
    current.current = new AbortController();
    const { signal } = current.current;
    setState('running');
    work(signal).then(
      () => signal.aborted || setState('idle'),
      () => signal.aborted || setState('failed'),
    );
  }, []);

  function stop(): void {
    current.current?.abort();
    setState('stopped');
  }
  return { state, start, stop };
}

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
