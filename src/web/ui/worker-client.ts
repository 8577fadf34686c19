import { type Remote, wrap } from 'comlink';

export type Ask<Service> = <Value>(
  call: (service: Remote<Service>) => Promise<Value>,
) => Promise<Value>;

/** Calls a worker's service. Rejects, rather than wait for ever, if the worker could not start. */
export function workerClient<Service>(worker: Worker): Ask<Service> {
  const service = wrap<Service>(worker);
  const failed = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => reject(new Error('A worker could not be loaded')));
  });
  return (call) => Promise.race([call(service), failed]);
}
