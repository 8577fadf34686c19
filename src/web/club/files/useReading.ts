import { useEffect, useState } from 'react';
import type { Reading } from '../../../club/files/read.ts';
import type { GameId } from '../../../games/list.ts';
import { inFileWorker } from './client.ts';

export interface Source {
  /** A chosen file, or the text in the box. */
  readonly content: File | string;
  /** Unset until the user chooses, so that the file's own title may decide. */
  readonly game?: GameId;
}

interface Outcome {
  readonly source: Source;
  readonly reading: Reading | 'failed';
}

interface ReadingState {
  /** The latest there is. While `isBusy`, it is of an earlier source. */
  readonly reading: Reading | 'failed' | null;
  readonly isBusy: boolean;
}

const TYPING_PAUSE_MS = 350;

export function useReading(source: Source): ReadingState {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const isEmpty = typeof source.content === 'string' && source.content.trim() === '';

  useEffect(() => {
    if (isEmpty) return setOutcome(null);
    const stop = new AbortController();
    async function read(): Promise<void> {
      const job = inFileWorker<Reading>(
        (service) => service.read(source.content, source.game),
        stop.signal,
      );
      const reading = await job.catch(() => 'failed' as const);
      if (!stop.signal.aborted) setOutcome({ source, reading });
    }
    const timer = setTimeout(read, typeof source.content === 'string' ? TYPING_PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [source, isEmpty]);

  if (isEmpty) return { reading: null, isBusy: false };
  return { reading: outcome?.reading ?? null, isBusy: outcome?.source !== source };
}
