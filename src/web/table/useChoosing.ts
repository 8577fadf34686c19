import { useEffect, useEffectEvent, useState } from 'react';
import type { Card } from '../../cards/card.ts';
import { cardsOf } from '../../engine/actions.ts';
import type { Choice, Turn } from '../../engine/game.ts';
import { useSettings } from '../platform/settings.ts';
import { keepChosen, recallChosen } from './chosen-cards.ts';
import { decisionOf, gameOf, type Scene } from './scene.ts';

/** With a card, a rule of the game forbids it. */
export type Complaint = { readonly card: Card } | 'not-your-turn' | 'too-many' | 'read-first';

/** Keys click, too. Only a tap may be a slip. */
export type Manner = 'tap' | 'click' | 'throw';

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
  pick(card: Card, manner: Manner): void;
}

interface Circumstances {
  /** How many cards may be passed or exchanged. */
  readonly most: number;
  /** A choice that is final, though the table does not show it yet. */
  readonly sent: Choice | null;
  /** True while play waits for something to be read. */
  readonly held: boolean;
  /** The coach's cards, as a new list each time that they are asked for. */
  readonly advised: readonly Card[] | null;
  act(choice: Choice): void;
}

/** What touching a card does: raise it, choose it, play it, or say why not. */
export function useChoosing(scene: Scene, circumstances: Circumstances): Choosing {
  const { most, sent, held, advised, act } = circumstances;
  const { snapshot, phase } = scene;
  const { oneTap } = useSettings();
  const decision = decisionOf(snapshot);
  const [picks, setPicks] = useState<Picks | null>(null);
  // While a trick rests nothing can be played, so a double tap never leads the next one.
  const turn = phase === 'live' && !held ? snapshot.turn : null;
  const isSwap = turn !== null && turn.ask !== 'play';
  const moment = `${snapshot.sequence} ${phase} ${held}`;
  const current = picks?.decision === decision ? picks : null;
  const recalled = (): Card[] =>
    isSwap ? recallChosen(decision).filter((card) => turn.legal.includes(card)) : [];
  const raised = sent ? cardsOf(sent) : (current?.raised ?? recalled());

  function raise(cards: readonly Card[], cause?: Complaint): void {
    setPicks({ decision, raised: cards, complaint: cause ? { cause, moment } : null });
    if (isSwap) keepChosen(decision, cards);
  }

  // A lesson comes to the same decision again, and must then start afresh.
  const hasPlayBegun = snapshot.view.plays.length > 0;
  useEffect(() => {
    if (hasPlayBegun) keepChosen('', []);
  }, [hasPlayBegun]);

  // Marked cards look chosen, so they are: the one button then follows the hint.
  const follow = useEffectEvent((cards: readonly Card[]) => raise(isSwap ? cards : []));
  useEffect(() => {
    if (advised) follow(advised);
  }, [advised]);

  function pickToSwap(card: Card, manner: Manner): void {
    if (raised.includes(card)) raise(raised.filter((kept) => kept !== card || manner === 'throw'));
    else if (raised.length >= most) raise(raised, 'too-many');
    else raise([...raised, card]);
  }

  function pickToPlay(card: Card, manner: Manner): void {
    if (gameOf(snapshot).ruleAgainst(snapshot.view, card)) raise([], { card });
    else if (manner === 'tap' && !oneTap && !raised.includes(card)) raise([card]);
    else act({ card });
  }

  return {
    turn,
    raised,
    complaint: current?.complaint?.moment === moment ? current.complaint.cause : null,
    pick(card: Card, manner: Manner): void {
      if (sent) return;
      if (turn?.ask === 'play') pickToPlay(card, manner);
      else if (turn) pickToSwap(card, manner);
      else if (held) raise([], 'read-first');
      else if (phase === 'live') raise([], 'not-your-turn');
    },
  };
}
