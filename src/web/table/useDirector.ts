import { useState } from 'react';
import { Director } from './director.ts';
import { atPace } from './motion.ts';
import type { Scene } from './scene.ts';

export function useDirector(): [Director, Scene | null] {
  const [scene, show] = useState<Scene | null>(null);
  const [director] = useState(() => new Director({ show, after }));
  return [director, scene];
}

function after(milliseconds: number, then: () => void): () => void {
  const timer = setTimeout(then, atPace(milliseconds));
  return () => clearTimeout(timer);
}
