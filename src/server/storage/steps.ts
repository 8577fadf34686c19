import { setTimeout } from 'node:timers/promises';
import type { Work } from '../db/engine.ts';
import type { Database } from './database.ts';

/** Long enough for a move that waits for SQLite's one write lock to get it. */
const PAUSE_MS = 4;

/** One short transaction of a long piece of work. */
export async function writeStep<Value>(database: Database, work: Work<Value>): Promise<Value> {
  const value = await database.write(work);
  await setTimeout(PAUSE_MS);
  return value;
}
