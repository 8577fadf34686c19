import type { Cue } from '../../games/common/game.ts';
import type { Clock, Stage } from '../../table/director.ts';
import type { Scene } from '../../table/scene.ts';

export type Idea = Cue & { readonly facts: object };

export interface GuidedScene {
  readonly scene: Scene;
  readonly idea: Idea | null;
}

export function holdsPlay(idea: Idea | null): boolean {
  return idea !== null && !idea.isTask;
}

/** A stage for the director that tells each idea once, and stops the clock while one is read. */
export class Guide implements Stage {
  readonly #clock: Clock;
  readonly #tell: (shown: GuidedScene) => void;
  #untold: readonly Cue[];
  #shown: GuidedScene | null = null;
  /** The director's next step, if it fell due while play was held. */
  #overdue: (() => void) | null = null;

  constructor(cues: readonly Cue[], clock: Clock, tell: (shown: GuidedScene) => void) {
    this.#untold = cues;
    this.#clock = clock;
    this.#tell = tell;
  }

  show(scene: Scene): void {
    const hasMoved = scene.snapshot.decision !== this.#shown?.scene.snapshot.decision;
    this.#present(scene, hasMoved ? null : (this.#shown?.idea ?? null));
  }

  after(milliseconds: number, then: () => void): () => void {
    const cancel = this.#clock.after(milliseconds, () => {
      this.#overdue = then;
      this.#goOn();
    });
    return () => {
      cancel();
      this.#overdue = null;
    };
  }

  stopwatch(): () => number {
    return this.#clock.stopwatch();
  }

  /** The idea has been read. */
  next(): void {
    if (!this.#shown || !holdsPlay(this.#shown.idea)) return;
    this.#present(this.#shown.scene, null);
    this.#goOn();
  }

  #present(scene: Scene, standing: Idea | null): void {
    this.#shown = { scene, idea: standing ?? this.#takeIdea(scene) };
    this.#tell(this.#shown);
  }

  #takeIdea(scene: Scene): Idea | null {
    for (const cue of this.#untold) {
      const facts = cue.factsOf(scene);
      if (!facts) continue;
      this.#untold = this.#untold.filter(({ name }) => name !== cue.name);
      return { ...cue, facts };
    }
    return null;
  }

  #goOn(): void {
    if (holdsPlay(this.#shown?.idea ?? null)) return;
    const step = this.#overdue;
    this.#overdue = null;
    step?.();
  }
}
