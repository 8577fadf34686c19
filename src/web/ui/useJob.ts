import { useCallback, useEffect, useRef, useState } from 'react';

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
