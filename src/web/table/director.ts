import { at } from '../../cards/at.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import { endsDeal, endsTrick, type Phase, type Scene } from './scene.ts';

/** Milliseconds at normal speed. */
export const TIMING = { deal: 900, swap: 1000, play: 650, rest: 1200, sweep: 380, travel: 320 };
/** When nothing is at stake, the remaining tricks go by this much faster. */
const HASTE = 0.12;
/** After a claim, the cards are still to be seen. */
const CLAIMED_PACE = 0.45;
/** The trick that settles the deal rests this much longer. */
const LAST_LOOK = 1.8;
/** Other people do not wait for this screen. A move that is this old is shown in a hurry. */
const LATE_MS = 7000;
const LATE_PACE = 0.25;
/** More late moves than this are not worth watching, so the screen skips them. */
const LONGEST_BACKLOG = 12;

export interface Clock {
  /** Runs `then` after a time given at normal speed, and returns a way to cancel it. */
  after(milliseconds: number, then: () => void): () => void;
  /** Starts a watch, which tells the time gone by as it would be at normal speed. */
  stopwatch(): () => number;
}

export interface Stage extends Clock {
  show(scene: Scene): void;
}

interface Arrival {
  readonly snapshot: Snapshot;
  age(): number;
}

/** True for a move that the player has just made, here or in another tab. */
function isOwnMove({ happened, view }: Snapshot, before: Snapshot): boolean {
  if (happened.type === 'undo') return true;
  return happened.type !== 'deal' && happened.seat === view.seat && before.turn !== null;
}

function follows(next: Snapshot, before: Snapshot): boolean {
  return next.sequence === before.sequence + 1;
}

function hasOtherPeople({ players, spectating }: Snapshot): boolean {
  return spectating || players.filter(({ bot }) => bot === null).length > 1;
}

function isLate({ snapshot, age }: Arrival): boolean {
  return hasOtherPeople(snapshot) && age() > LATE_MS;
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
  #waiting: Arrival[] = [];
  #timeShown = (): number => 0;
  /** The score sheet was left before the next deal had come. */
  #awaitsDeal = false;
  #cancelPause: (() => void) | null = null;
  #isClaimed = false;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** With `stoodIn`, a bot plays this seat, and its moves are paced like those of the others. */
  receive(snapshot: Snapshot, stoodIn = false): void {
    const before = this.#latest();
    if (before && snapshot.sequence <= before.sequence) return;
    const arrival = { snapshot, age: this.#stage.stopwatch() };
    if (!before) {
      this.restart(snapshot);
    } else if (!stoodIn && isOwnMove(snapshot, before)) {
      this.#cutTo(snapshot, follows(snapshot, before));
    } else {
      this.#waiting.push(arrival);
      this.#refreshUndo();
      if (this.#awaitsDeal) this.proceed();
      else this.#next();
    }
  }

  /** Shows this at once, whatever came before. */
  restart(snapshot: Snapshot): void {
    this.#cutTo(snapshot, false);
  }

  /** Leaves the score sheet for the next deal. */
  proceed(): void {
    if (this.#scene?.phase !== 'scoring' || this.#skipAhead(this.#scene.snapshot)) return;
    const next = this.#waiting.shift();
    if (next) this.#present(next.snapshot, this.#paceOf(next));
    else this.#awaitsDeal = true;
  }

  /** Goes faster until the deal ends, or a move is undone. */
  hurry(): void {
    this.#isClaimed = true;
  }

  #paceOf(next: Arrival): number {
    if (isLate(next)) return LATE_PACE;
    return this.#isClaimed ? CLAIMED_PACE : 1;
  }

  #latest(): Snapshot | null {
    return this.#waiting.at(-1)?.snapshot ?? this.#scene?.snapshot ?? null;
  }

  #cutTo(snapshot: Snapshot, seenHappening: boolean): void {
    this.#cancelPause?.();
    this.#cancelPause = null;
    this.#waiting = [];
    const { type } = snapshot.happened;
    if (type === 'deal' || (seenHappening && type !== 'undo')) this.#present(snapshot);
    else this.#show(snapshot, endsDeal(snapshot) ? 'scoring' : 'live', false);
  }

  /** Jumps over a gap or a long backlog, but stops at the score sheet of the deal in sight. */
  #skipAhead(shown: Snapshot): boolean {
    const backlog = this.#waiting.map(({ snapshot }) => snapshot);
    const [next] = this.#waiting;
    const moves = backlog.filter(({ decided }) => !decided).length;
    const isTooMuch = next && isLate(next) && moves > LONGEST_BACKLOG;
    if (!next || (follows(next.snapshot, shown) && !isTooMuch)) return false;
    const sheet = backlog.find((later) => later.dealIndex === shown.dealIndex && endsDeal(later));
    const target = sheet ?? at(backlog, -1);
    const rest = this.#waiting.slice(backlog.indexOf(target) + 1);
    this.#cutTo(target, false);
    this.#waiting = rest;
    return true;
  }

  #present(snapshot: Snapshot, pace = 1): void {
    if (snapshot.happened.type === 'deal') {
      // Nothing can be chosen meanwhile, so a double tap on the button that dealt does no harm.
      this.#show(snapshot, 'dealing', true);
      this.#pause(TIMING.deal, () => this.#settle(snapshot));
    } else if (endsTrick(snapshot)) {
      this.#gatherTrick(snapshot, pace);
    } else {
      this.#settle(snapshot);
    }
  }

  #settle(snapshot: Snapshot): void {
    this.#show(snapshot, endsDeal(snapshot) ? 'scoring' : 'live', true);
    this.#next();
  }

  #gatherTrick(snapshot: Snapshot, usualPace: number): void {
    this.#show(snapshot, 'resting', true);
    const hurried = this.#scene?.hurried;
    const settles = !hurried && (snapshot.decided || endsDeal(snapshot));
    const slowest = settles && this.#isClaimed ? 1 : usualPace;
    const pace = hurried ? HASTE : slowest;
    this.#pause(TIMING.rest * (settles ? LAST_LOOK : 1) * pace, () => {
      this.#show(snapshot, 'sweeping', true);
      this.#pause(TIMING.sweep * pace, () => this.#settle(snapshot));
    });
  }

  #next(): void {
    const next = this.#waiting[0];
    if (!next || this.#cancelPause || this.#scene?.phase !== 'live') return;
    const shown = this.#scene.snapshot;
    if (this.#skipAhead(shown)) return;
    // The time that a player spent thinking counts towards the pause.
    const pause = pauseBefore(next.snapshot, shown) * this.#paceOf(next) - this.#timeShown();
    this.#pause(Math.max(0, pause), () => {
      this.#waiting.shift();
      this.#present(next.snapshot, this.#paceOf(next));
    });
  }

  #pause(milliseconds: number, then: () => void): void {
    this.#cancelPause = this.#stage.after(milliseconds, () => {
      this.#cancelPause = null;
      then();
    });
  }

  #show(snapshot: Snapshot, phase: Phase, animated: boolean): void {
    const latest = this.#waiting.at(-1)?.snapshot ?? snapshot;
    const canUndo = latest.canUndo && latest.dealIndex === snapshot.dealIndex;
    // The trick that settles the last point is still worth a look.
    const hurried = snapshot.decided && (phase === 'live' || this.#scene?.hurried === true);
    const isNew = snapshot !== this.#scene?.snapshot || phase !== this.#scene.phase;
    if (isNew) {
      this.#timeShown = this.#stage.stopwatch();
      this.#awaitsDeal = false;
    }
    if (phase === 'scoring' || (isNew && snapshot.happened.type === 'undo'))
      this.#isClaimed = false;
    this.#scene = { snapshot, phase, animated, hurried, canUndo };
    this.#stage.show(this.#scene);
  }

  /** The table may already have finished the deal that is still being shown. */
  #refreshUndo(): void {
    if (this.#scene) this.#show(this.#scene.snapshot, this.#scene.phase, this.#scene.animated);
  }
}
