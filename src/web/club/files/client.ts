import { type Remote, wrap } from 'comlink';
import type { FileService } from './worker.ts';

/** Each job has a worker of its own, so that it can be stopped and its memory is given back. */
export async function inFileWorker<Value>(
  job: (service: Remote<FileService>) => Promise<Value>,
  signal?: AbortSignal,
): Promise<Value> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const stopped = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => reject(new Error('The worker could not be loaded')));
    signal?.addEventListener('abort', () => reject(signal.reason));
  });
  try {
    return await Promise.race([job(wrap<FileService>(worker)), stopped]);
  } finally {
    worker.terminate();
  }
}
