import { workerClient } from '../ui/worker-client.ts';
import type { SoloService } from './service.ts';

export const askSolo = workerClient<SoloService>(
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);
