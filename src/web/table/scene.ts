import type { Card } from '../../cards/card.ts';
import type { Seat } from '../../engine/seats.ts';
import { finishedTricks, openTrick, type Play, type Trick } from '../../engine/trick.ts';
import type { GameDescription } from '../../games/common/description.ts';
import { GAMES, type GameId } from '../../games/list.ts';
import type { Snapshot } from '../../table/snapshot.ts';

/** Cards are dealt, then played. A full trick rests, then is swept to its winner. After the last comes the score sheet. */
export type Phase = 'dealing' | 'live' | 'resting' | 'sweeping' | 'scoring';

/** What the screen shows at one moment. It may lag behind the table, which does not wait. */
export interface Scene {
  readonly snapshot: Snapshot;
  readonly phase: Phase;
  /** False when the snapshot was just opened or undone to, so nothing should travel. */
  readonly animated: boolean;
  /** True while the table plays out tricks that no longer matter. */
  readonly hurried: boolean;
  readonly canUndo: boolean;
}

export function gameIdOf({ view }: Snapshot): GameId {
  return view.game as GameId;
}

export function gameOf(snapshot: Snapshot): GameDescription {
  return GAMES[gameIdOf(snapshot)];
}

/** Null for a spectator, who only looks on from seat 0. */
export function ownSeat({ view, spectating }: Snapshot): Seat | null {
  return spectating ? null : view.seat;
}

export function tricksOf(snapshot: Snapshot): Trick[] {
  const game = gameOf(snapshot);
  return finishedTricks(snapshot.view.plays, game.seats, game.ranking(snapshot.view));
}

export function endsTrick({ happened, view, players }: Snapshot): boolean {
  return happened.type === 'play' && view.plays.length % players.length === 0;
}

export function endsDeal({ outcomes, dealIndex }: Snapshot): boolean {
  return outcomes.length > dealIndex;
}

/** The cards in the middle, and their winner once all have played. */
export function trickOnTable({ snapshot, phase }: Scene): {
  readonly plays: readonly Play[];
  readonly winner: Seat | null;
} {
  const full = phase === 'resting' || phase === 'sweeping' ? tricksOf(snapshot).at(-1) : null;
  return full ?? { plays: openTrick(snapshot.view.plays, snapshot.players.length), winner: null };
}

/** The plays of the tricks that have left the middle. */
export function gatheredPlays(scene: Scene): readonly Play[] {
  const { plays } = scene.snapshot.view;
  return plays.slice(0, plays.length - trickOnTable(scene).plays.length);
}

export function gatheredTricks(scene: Scene): Trick[] {
  const { snapshot } = scene;
  return tricksOf(snapshot).slice(0, gatheredPlays(scene).length / snapshot.players.length);
}

/** A deal's points are written down only when its last trick has been gathered. */
export function settledOf({ snapshot, phase }: Scene): Snapshot {
  if (phase === 'scoring') return snapshot;
  const { outcomes, dealIndex } = snapshot;
  const totals = snapshot.totals.map(
    (total, seat) => total - (outcomes[dealIndex]?.points[seat] ?? 0),
  );
  return { ...snapshot, outcomes: outcomes.slice(0, dealIndex), totals, winners: null };
}

export function ownPlays({ view }: Snapshot): Card[] {
  return view.plays.filter(({ seat }) => seat === view.seat).map(({ card }) => card);
}

/** Tells one of the seat's decisions from all others in the match. */
export function decisionOf({ dealIndex, decision }: Snapshot): string {
  return `${dealIndex} ${decision}`;
}

export type Edge = 'bottom' | 'left' | 'top' | 'right';

const EDGES: Record<number, readonly Edge[]> = {
  2: ['bottom', 'top'],
  3: ['bottom', 'left', 'right'],
  4: ['bottom', 'left', 'top', 'right'],
};

/** Where a seat is drawn: one's own at the bottom, the others clockwise. */
export function edgeOf({ view, players }: Snapshot, seat: Seat): Edge {
  return EDGES[players.length]?.[(seat - view.seat + players.length) % players.length] ?? 'top';
}
