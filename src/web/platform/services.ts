// The page's side of the workers.
import { type Remote, wrap } from 'comlink';
import type { LessonTable } from '../../solo/lesson.ts';
import type { SoloService } from '../../solo/service.ts';
import { sharePresence } from './storage/presence.ts';
import { noteFailure, watchForTrouble } from './storage/reloading.ts';
import type { FileService } from './workers/club-files.worker.ts';
import type { CoachService } from './workers/coach.worker.ts';
import type { HistoryWorker } from './workers/history.worker.ts';

export interface Served<Service> {
  /** Rejects, rather than wait for ever, once the worker has failed or been stopped. */
  ask<Value>(
    call: (service: Remote<Service>) => Promise<Value>,
    signal?: AbortSignal,
  ): Promise<Value>;
  stop(reason?: unknown): void;
  isStopped: boolean;
}

/** Aborting a call ends the worker, as nothing else can stop it in mid-thought. */
function serve<Service>(worker: Worker): Served<Service> {
  const service = wrap<Service>(worker);
  const stopSharing = sharePresence(worker);
  watchForTrouble(worker);
  let giveUp: (reason: unknown) => void;
  const gone = new Promise<never>((_, reject) => {
    giveUp = reject;
  });
  gone.catch(() => {}); // Only a caller who is waiting needs to hear of it.

  function stop(reason?: unknown): void {
    served.isStopped = true;
    stopSharing();
    worker.terminate();
    giveUp(reason);
  }

  worker.addEventListener('error', () => stop(new Error('A worker failed')));
  const served: Served<Service> = {
    stop,
    isStopped: false,
    async ask(call, signal) {
      const abort = (): void => stop(signal?.reason);
      signal?.addEventListener('abort', abort);
      try {
        return await Promise.race([call(service), gone]);
      } finally {
        signal?.removeEventListener('abort', abort);
      }
    },
  };
  return served;
}

/** Starts a worker when it is first asked, and keeps it. */
function lasting<Service>(start: () => Served<Service>): Served<Service>['ask'] {
  let served: Served<Service> | undefined;
  return (call) => {
    served ??= start();
    return served.ask(call).catch((error) => {
      noteFailure();
      throw error;
    });
  };
}

// The bundler finds a worker only where its address is written out like this.
export const askSolo = lasting<SoloService>(() =>
  serve(new Worker(new URL('./workers/solo.worker.ts', import.meta.url), { type: 'module' })),
);

export const askHistory = lasting<HistoryWorker>(() =>
  serve(new Worker(new URL('./workers/history.worker.ts', import.meta.url), { type: 'module' })),
);

export function startCoach(): Served<CoachService> {
  return serve(
    new Worker(new URL('./workers/coach.worker.ts', import.meta.url), { type: 'module' }),
  );
}

export function startLesson(): Served<LessonTable> {
  return serve(
    new Worker(new URL('./workers/lesson.worker.ts', import.meta.url), { type: 'module' }),
  );
}

/** Each job has a worker of its own, so that it can be stopped and its memory is given back. */
export const inFileWorker: Served<FileService>['ask'] = (job, signal) => {
  const files = serve<FileService>(
    new Worker(new URL('./workers/club-files.worker.ts', import.meta.url), { type: 'module' }),
  );
  return files.ask(job, signal).finally(files.stop);
};
