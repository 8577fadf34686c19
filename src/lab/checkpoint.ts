import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Learner } from './learner.ts';

const VERSION = 1;

interface Saved {
  readonly version: number;
  readonly deals: number;
  readonly weights: readonly Float32Array[];
}

export function saveCheckpoint(path: string, deals: number, learners: readonly Learner[]): void {
  const weights = learners.map(({ net }) => net.weights.slice());
  const saved: Saved = { version: VERSION, deals, weights };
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

/** Gives the number of deals already learnt from: 0 if there is no checkpoint. */
export function loadCheckpoint(path: string, learners: readonly Learner[]): number {
  if (!existsSync(path)) return 0;
  const { version, deals, weights } = readSaved(path);
  if (version > VERSION) throw unusable(path, 'is from a later version of Stikk');
  for (const [index, { net }] of learners.entries()) {
    const saved = weights[index];
    if (saved?.length !== net.weights.length) {
      throw unusable(path, 'is of a net with other features');
    }
    net.weights.set(saved);
  }
  return deals;
}
