import { expose } from 'comlink';
import { LessonTable } from '../../../solo/lesson.ts';

expose(new LessonTable());
