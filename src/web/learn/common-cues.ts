// The moments and ideas that the games share.
import { ofSuit, type Suit, suitOf } from '../../cards/card.ts';
import { type Play, suitLed } from '../../engine/trick.ts';
import { type Scene, trickOnTable, tricksOf } from '../table/scene.ts';
import type { Cue, Lack } from './idea.ts';

/** The hint waits for a turn with a real choice, but no longer than this. */
const TRICKS_BEFORE_HINT = 4;

/** For an idea that mentions nothing on the table. */
export function when(isTrue: boolean): object | null {
  return isTrue ? {} : null;
}

export function isJustDealt({ snapshot, phase }: Scene): boolean {
  return phase === 'live' && snapshot.happened.type === 'deal';
}

export function isToPlay({ snapshot, phase }: Scene): boolean {
  return phase === 'live' && snapshot.turn?.ask === 'play';
}

function suitToFollow(scene: Scene): Suit | null {
  const { view, players } = scene.snapshot;
  return isToPlay(scene) ? suitLed(view.plays, players.length) : null;
}

/** The learner is to play, and has none of the suit led. */
export function ownLack(scene: Scene): Lack | null {
  const { seat, hand } = scene.snapshot.view;
  const led = suitToFollow(scene);
  return led && ofSuit(hand, led).length === 0 ? { seat, led } : null;
}

/** A card in the middle does not follow suit. */
export function shownLack(scene: Scene): Lack | null {
  const [lead, ...others] = trickOnTable(scene).plays;
  if (!lead) return null;
  const led = suitOf(lead.card);
  const play = others.find(({ card }) => suitOf(card) !== led);
  return play ? { seat: play.seat, led } : null;
}

/** The winning play of the trick that rests in the middle. */
export function winningPlay(scene: Scene): Play | null {
  const { plays, winner } = trickOnTable(scene);
  return (scene.phase === 'resting' && plays.find(({ seat }) => seat === winner)) || null;
}

export const FOLLOW: Cue = {
  name: 'follow',
  isTask: true,
  factsOf(scene) {
    const led = suitToFollow(scene);
    return led && !ownLack(scene) ? { led } : null;
  },
};

export const TRICK: Cue = {
  name: 'trick',
  factsOf: (scene) => (shownLack(scene) ? null : winningPlay(scene)),
};

export const HINT: Cue = {
  name: 'hint',
  isTask: true,
  target: 'hint',
  factsOf(scene) {
    const hasChoice = (scene.snapshot.turn?.legal.length ?? 0) > 1;
    const isOverdue = tricksOf(scene.snapshot).length >= TRICKS_BEFORE_HINT;
    return when(isToPlay(scene) && (hasChoice || isOverdue));
  },
};
