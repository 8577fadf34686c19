import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { PackedNet } from '../net/weights.ts';
import type { Learner } from './learner.ts';

const VERSION = 2;

interface Progress {
  /** How many have been learnt from. */
  readonly deals: number;
  readonly fromShipped: boolean;
  /** The net as it was at the start of each of the last rounds. */
  readonly league: readonly PackedNet[];
}

interface Saved extends Progress {
  readonly version: number;
  readonly weights: Float32Array;
}

export function saveCheckpoint(path: string, progress: Progress, learner: Learner): void {
  const saved: Saved = { version: VERSION, ...progress, weights: learner.weights.slice() };
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.partial`, serialize(saved));
  renameSync(`${path}.partial`, path);
}

function unusable(path: string, cause: string): Error {
  return new Error(`${path} ${cause}. Delete it to start over.`);
}

function readSaved(path: string): Saved {
  const bytes = readFileSync(path);
  try {
    return deserialize(bytes);
  } catch {
    throw unusable(path, 'is damaged');
  }
}

/** With no checkpoint, it leaves the learner as it is. */
export function loadCheckpoint(path: string, learner: Learner, fromShipped: boolean): Progress {
  if (!existsSync(path)) return { deals: 0, fromShipped, league: [] };
  const { version, weights, ...progress } = readSaved(path);
  if (version > VERSION) throw unusable(path, 'is from a later version of Stikk');
  if (version < VERSION || weights.length !== learner.weights.length) {
    throw unusable(path, 'is of a net with other features');
  }
  if (progress.fromShipped !== fromShipped) {
    throw unusable(path, `is of a run ${fromShipped ? 'without' : 'with'} --from-shipped`);
  }
  learner.weights.set(weights);
  return progress;
}
