import { useState } from 'react';
import type { Card } from '../../cards/card.ts';
import { cardsOf } from '../../engine/actions.ts';
import type { Choice, Turn } from '../../engine/game.ts';
import { useSettings } from '../platform/settings.ts';
import { gameOf, type Scene } from './scene.ts';

/** With a card, a rule of the game forbids it. */
export type Complaint = { readonly card: Card } | 'not-your-turn' | 'too-many' | 'read-first';

interface Picks {
  /** The decision that these belong to. They outlive other seats' moves, but not one's own. */
  readonly decision: string;
  readonly raised: readonly Card[];
  readonly complaint: { readonly cause: Complaint; readonly moment: string } | null;
}

export interface Choosing {
  /** Null unless the player can act right now. */
  readonly turn: Turn | null;
  readonly raised: readonly Card[];
  readonly complaint: Complaint | null;
  pick(card: Card, byTouch: boolean): void;
}

interface Circumstances {
  /** How many cards may be passed or exchanged. */
  readonly most: number;
  /** A choice that is final, though the table does not show it yet. */
  readonly sent: Choice | null;
  /** True while play waits for something to be read. */
  readonly held: boolean;
  act(choice: Choice): void;
}

/** What touching a card does: raise it, choose it, play it, or say why not. */
export function useChoosing(scene: Scene, { most, sent, held, act }: Circumstances): Choosing {
  const { snapshot, phase } = scene;
  const { oneTap } = useSettings();
  const [picks, setPicks] = useState<Picks | null>(null);
  // While a trick rests nothing can be played, so a double tap never leads the next one.
  const turn = phase === 'live' && !held ? snapshot.turn : null;
  const decision = `${snapshot.dealIndex} ${snapshot.decision}`;
  const moment = `${snapshot.sequence} ${phase} ${held}`;
  const current = picks?.decision === decision ? picks : null;
  const raised = sent ? cardsOf(sent) : (current?.raised ?? []);

  function raise(cards: readonly Card[], cause?: Complaint): void {
    setPicks({ decision, raised: cards, complaint: cause ? { cause, moment } : null });
  }

  function pickToSwap(card: Card): void {
    if (raised.includes(card)) raise(raised.filter((other) => other !== card));
    else if (raised.length >= most) raise(raised, 'too-many');
    else raise([...raised, card]);
  }

  function pickToPlay(card: Card, byTouch: boolean): void {
    if (gameOf(snapshot).ruleAgainst(snapshot.view, card)) raise([], { card });
    else if (byTouch && !oneTap && !raised.includes(card)) raise([card]);
    else act({ card });
  }

  return {
    turn,
    raised,
    complaint: current?.complaint?.moment === moment ? current.complaint.cause : null,
    pick(card: Card, byTouch: boolean): void {
      if (sent) return;
      if (turn?.ask === 'play') pickToPlay(card, byTouch);
      else if (turn) pickToSwap(card);
      else if (held) raise([], 'read-first');
      else if (phase === 'live') raise([], 'not-your-turn');
    },
  };
}
