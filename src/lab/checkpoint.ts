import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Learner } from './learner.ts';

interface Saved {
  readonly deals: number;
  readonly weights: readonly Float32Array[];
}

export function saveCheckpoint(path: string, deals: number, learners: readonly Learner[]): void {
  const saved: Saved = { deals, weights: learners.map(({ net }) => net.weights.slice()) };
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.partial`, serialize(saved));
  renameSync(`${path}.partial`, path);
}

/** Gives the number of deals already learnt from: 0 if there is no checkpoint. */
export function loadCheckpoint(path: string, learners: readonly Learner[]): number {
  if (!existsSync(path)) return 0;
  const { deals, weights }: Saved = deserialize(readFileSync(path));
  for (const [index, { net }] of learners.entries()) {
    const saved = weights[index];
    if (saved?.length !== net.weights.length) {
      throw new Error(`${path} is of a net with other features. Delete it to start over.`);
    }
    net.weights.set(saved);
  }
  return deals;
}
