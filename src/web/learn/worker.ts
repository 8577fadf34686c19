import { expose } from 'comlink';
import { LessonTable } from './lesson-table.ts';

expose(new LessonTable());
