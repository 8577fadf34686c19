import type { Snapshot } from '../../table/snapshot.ts';
import { endsDeal, endsTrick, type Phase, type Scene } from './scene.ts';

/** Milliseconds at normal speed. */
export const TIMING = { deal: 900, swap: 1000, play: 650, rest: 1200, sweep: 380, travel: 320 };
/** When nothing is at stake, the remaining tricks go by this much faster. */
const HASTE = 0.12;

export interface Stage {
  show(scene: Scene): void;
  /** Runs `then` after a time given at normal speed, and returns a way to cancel it. */
  after(milliseconds: number, then: () => void): () => void;
}

/** True for a move that the player has just made, here or in another tab. */
function isOwnMove({ happened, view }: Snapshot, before: Snapshot): boolean {
  if (happened.type === 'undo') return true;
  return happened.type !== 'deal' && happened.seat === view.seat && !before.decided;
}

function pauseBefore(next: Snapshot, shown: Snapshot): number {
  if (shown.decided) return next.happened.type === 'deal' ? 0 : TIMING.play * HASTE;
  // When all choose at once, nobody is kept waiting for the others.
  if (shown.toAct.length > 1) return 0;
  const settling = shown.happened.type === 'swap' ? TIMING.swap : 0;
  return settling + (next.happened.type === 'swap' ? TIMING.swap : TIMING.play);
}

/** Turns the table's snapshots, which come as fast as bots think, into scenes at a human pace. */
export class Director {
  readonly #stage: Stage;
  #scene: Scene | null = null;
  #waiting: Snapshot[] = [];
  #cancelPause: (() => void) | null = null;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  receive(snapshot: Snapshot): void {
    const before = this.#latest();
    if (before && snapshot.sequence <= before.sequence) return;
    if (!before || isOwnMove(snapshot, before)) {
      this.#cutTo(snapshot, before !== null);
    } else {
      this.#waiting.push(snapshot);
      this.#refreshUndo();
      this.#next();
    }
  }

  /** Leaves the score sheet for the next deal. */
  proceed(): void {
    if (this.#scene?.phase !== 'scoring') return;
    const next = this.#waiting.shift();
    if (next) this.#present(next);
  }

  #latest(): Snapshot | null {
    return this.#waiting.at(-1) ?? this.#scene?.snapshot ?? null;
  }

  #cutTo(snapshot: Snapshot, seenHappening: boolean): void {
    this.#cancelPause?.();
    this.#cancelPause = null;
    this.#waiting = [];
    const { type } = snapshot.happened;
    if (type === 'deal' || (seenHappening && type !== 'undo')) this.#present(snapshot);
    else this.#show(snapshot, endsDeal(snapshot) ? 'scoring' : 'live', false);
  }

  #present(snapshot: Snapshot): void {
    if (snapshot.happened.type === 'deal') {
      // Nothing can be chosen meanwhile, so a double tap on the button that dealt does no harm.
      this.#show(snapshot, 'dealing', true);
      this.#pause(TIMING.deal, () => this.#settle(snapshot));
    } else if (endsTrick(snapshot)) {
      this.#gatherTrick(snapshot);
    } else {
      this.#settle(snapshot);
    }
  }

  #settle(snapshot: Snapshot): void {
    this.#show(snapshot, endsDeal(snapshot) ? 'scoring' : 'live', true);
    this.#next();
  }

  #gatherTrick(snapshot: Snapshot): void {
    this.#show(snapshot, 'resting', true);
    const pace = this.#scene?.hurried ? HASTE : 1;
    this.#pause(TIMING.rest * pace, () => {
      this.#show(snapshot, 'sweeping', true);
      this.#pause(TIMING.sweep * pace, () => this.#settle(snapshot));
    });
  }

  #next(): void {
    const next = this.#waiting[0];
    if (!next || this.#cancelPause || this.#scene?.phase !== 'live') return;
    this.#pause(pauseBefore(next, this.#scene.snapshot), () => {
      this.#waiting.shift();
      this.#present(next);
    });
  }

  #pause(milliseconds: number, then: () => void): void {
    this.#cancelPause = this.#stage.after(milliseconds, () => {
      this.#cancelPause = null;
      then();
    });
  }

  #show(snapshot: Snapshot, phase: Phase, animated: boolean): void {
    const latest = this.#waiting.at(-1) ?? snapshot;
    const canUndo = latest.canUndo && latest.dealIndex === snapshot.dealIndex;
    // The trick that settles the last point is still worth a look.
    const hurried = snapshot.decided && (phase === 'live' || this.#scene?.hurried === true);
    this.#scene = { snapshot, phase, animated, hurried, canUndo };
    this.#stage.show(this.#scene);
  }

  /** The table may already have finished the deal that is still being shown. */
  #refreshUndo(): void {
    if (this.#scene) this.#show(this.#scene.snapshot, this.#scene.phase, this.#scene.animated);
  }
}
