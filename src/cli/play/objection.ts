import { at } from '../../cards/at.ts';
import type { Card } from '../../cards/card.ts';
import type { Game, GameTypes, Turn } from '../../engine/game.ts';
import { suitLed } from '../../engine/trick.ts';
import { PASS_SIZE } from '../../games/hearts/rules/pass.ts';
import type { Voice } from './voice.ts';

export interface Attempt {
  readonly game: Game;
  readonly view: GameTypes['view'];
  readonly turn: Turn;
  readonly cards: readonly Card[];
}

/** Why the table would refuse these cards, in the person's language; null if it would not. */
export function objectionTo(voice: Voice, { game, view, turn, cards }: Attempt): string | null {
  const { say } = voice;
  for (const [index, card] of cards.entries()) {
    if (!view.hand.includes(card)) return say.notHeld(voice.card(card));
    if (cards.indexOf(card) < index) return say.namedTwice(voice.card(card));
  }
  switch (turn.ask) {
    case 'pass':
      return cards.length === PASS_SIZE ? null : say.threeCards(cards.length);
    case 'exchange':
      return cards.length <= turn.limit ? null : say.tooManyDiscards(turn.limit);
    case 'play': {
      if (cards.length !== 1) return say.oneCard;
      const rule = game.ruleAgainst(view, at(cards, 0));
      // Only the duty to follow suit speaks of the suit led, and then there is one.
      return rule && voice.words.refusals[rule](suitLed(view.plays, game.seats) ?? 'C');
    }
  }
}
