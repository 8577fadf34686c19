import { expose } from 'comlink';
import { HistoryService, type Imported } from '../../../history/service.ts';
import { indexedDbArchive } from './archive.ts';

const history = new HistoryService(indexedDbArchive());

const service = Object.assign(history, {
  saveCopy: (): Promise<Blob[]> =>
    history.export((text) => new Blob([text], { type: 'application/json' })),
  loadCopy: (file: Blob, onProgress: (share: number) => void): Promise<Imported> =>
    history.import(file, (share) => {
      onProgress(share);
      // A long file must not keep the worker from its other calls.
      return new Promise((resolve) => setTimeout(resolve));
    }),
});

export type HistoryWorker = typeof service;
expose(service);
