import { workerClient } from '../ui/worker-client.ts';
import type { HistoryService } from './service.ts';

export const askHistory = workerClient<HistoryService>(
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);
