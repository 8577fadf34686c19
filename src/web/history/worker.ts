import { expose } from 'comlink';
import { indexedDbArchive } from './archive.ts';
import { HistoryService } from './service.ts';

expose(new HistoryService(indexedDbArchive()));
