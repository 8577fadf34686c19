import { expose } from 'comlink';
import { HistoryService } from '../../../history/service.ts';
import { MatchMover } from '../../../move/matches.ts';
import { indexedDbArchive } from './archive.ts';
import { indexedDbMatches } from './match-store.ts';
import { movingWith } from './moving.ts';

const archive = indexedDbArchive();
const history = new HistoryService(archive);
const mover = new MatchMover(indexedDbMatches(), archive, history);
const service = Object.assign(history, movingWith(mover));

export type HistoryWorker = typeof service;
expose(service);
