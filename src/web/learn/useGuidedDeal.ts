import { proxy, type Remote, wrap } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import type { Choice } from '../../engine/game.ts';
import type { GameId } from '../../games/list.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import { currentSettings } from '../settings/store.ts';
import { termsFrom } from '../solo/useStartMatch.ts';
import { Director } from '../table/director.ts';
import { PACED_CLOCK } from '../table/useDirector.ts';
import { useCrash } from '../ui/useCrash.ts';
import { Guide, type GuidedScene } from './guide.ts';
import type { LessonTable } from './lesson-table.ts';

interface GuidedDeal {
  /** Null until the cards are dealt. */
  readonly shown: GuidedScene | null;
  next(): void;
  act(decision: number, choice: Choice): void;
}

/** Runs the lesson in a worker, which ends with the screen. */
export function useGuidedDeal(game: GameId): GuidedDeal {
  const crash = useCrash();
  const [shown, show] = useState<GuidedScene | null>(null);
  const running = useRef<{ guide: Guide; table: Remote<LessonTable> } | null>(null);

  useEffect(() => {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', () => crash(new Error('The lesson could not be loaded')));
    const table = wrap<LessonTable>(worker);
    const guide = new Guide(game, PACED_CLOCK, show);
    const director = new Director(guide);
    const names = termsFrom(currentSettings(), game).players.map(({ name }) => name);
    const hear = proxy((snapshot: Snapshot) => director.receive(snapshot));
    table.start(game, names, hear).catch(crash);
    running.current = { guide, table };
    return () => worker.terminate();
  }, [game, crash]);

  return {
    shown,
    next: () => running.current?.guide.next(),
    act: (decision, choice) => void running.current?.table.act(decision, choice).catch(crash),
  };
}
