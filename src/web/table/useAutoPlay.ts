import { useStore } from '@nanostores/react';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Card } from '../../cards/card.ts';
import type { Choice } from '../../engine/game.ts';
import { openDialogs } from '../ui/Dialog.tsx';
import { claimingLead } from './claim.ts';
import { TIMING } from './director.ts';
import type { GameUi } from './game-ui.ts';
import { PACED_CLOCK } from './motion.ts';
import { decisionOf, gameOf, type Scene } from './scene.ts';

export interface AutoPlay {
  /** The card that is about to play itself. */
  readonly card: Card | null;
  /** True from a claim until the deal ends. */
  readonly hasClaimed: boolean;
  /** Null unless the rest are certain. */
  readonly claim: (() => void) | null;
}

export interface Habits {
  readonly playsForced: boolean;
  readonly mayClaim: boolean;
  act(choice: Choice): void;
  onClaim(): void;
}

/** Plays the cards that take no thought: a forced one, and the rest after a claim. */
export function useAutoPlay({ snapshot, phase }: Scene, ui: GameUi, habits: Habits): AutoPlay {
  const { view, dealIndex, happened } = snapshot;
  const [claimedIn, setClaimedIn] = useState<{ deal: number; sequence: number } | null>(null);
  // Played again at once, a card could never be undone.
  const isUndone = happened.type === 'undo' && snapshot.sequence !== claimedIn?.sequence;
  if (claimedIn && (isUndone || claimedIn.deal !== dealIndex)) setClaimedIn(null);

  const legal = phase === 'live' && snapshot.turn?.ask === 'play' ? snapshot.turn.legal : [];
  const terms = legal.length > 0 && habits.mayClaim && ui.claimTerms?.(view);
  const sureLead = terms ? claimingLead(gameOf(snapshot), view, terms) : null;
  const forced = habits.playsForced && !isUndone && legal.length === 1 ? legal[0] : null;
  const card = (claimedIn && sureLead) ?? forced ?? null;

  const isWatched = useStore(openDialogs) === 0;
  const due = card && isWatched ? decisionOf(snapshot) : null;
  const play = useEffectEvent(() => card && habits.act({ card }));
  const pause = claimedIn ? TIMING.travel : TIMING.play;
  useEffect(() => (due ? PACED_CLOCK.after(pause, () => play()) : undefined), [due, pause]);

  function claim(): void {
    setClaimedIn({ deal: dealIndex, sequence: snapshot.sequence });
    habits.onClaim();
  }

  const isOffered = sureLead !== null && !card && view.hand.length > 1;
  return { card, hasClaimed: claimedIn !== null, claim: isOffered ? claim : null };
}
