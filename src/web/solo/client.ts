import { type Remote, wrap } from 'comlink';
import type { SoloService } from './service.ts';

const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
const service = wrap<SoloService>(worker);

const workerFailed = new Promise<never>((_, reject) => {
  worker.addEventListener('error', () => reject(new Error('The table could not be loaded')));
});

/** Calls the worker. Rejects, rather than wait for ever, if the worker could not start. */
export function askSolo<Value>(
  call: (remote: Remote<SoloService>) => Promise<Value>,
): Promise<Value> {
  return Promise.race([call(service), workerFailed]);
}
