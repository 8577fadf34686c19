import { useState } from 'react';
import { type Clock, Director } from './director.ts';
import { atPace } from './motion.ts';
import type { Scene } from './scene.ts';

/** Real time, at the speed that the player has chosen. */
export const PACED_CLOCK: Clock = { after, stopwatch };

export function useDirector(): [Director, Scene | null] {
  const [scene, show] = useState<Scene | null>(null);
  const [director] = useState(() => new Director({ show, ...PACED_CLOCK }));
  return [director, scene];
}

function stopwatch(): () => number {
  // Unlike `performance.now`, this clock runs on while a phone sleeps.
  const start = Date.now();
  return () => Math.max(0, Date.now() - start) / atPace(1);
}

function after(milliseconds: number, then: () => void): () => void {
  const timer = setTimeout(then, atPace(milliseconds));
  return () => clearTimeout(timer);
}
