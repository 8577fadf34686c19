import { at } from '../cards/at.ts';
import { type Card, without } from '../cards/card.ts';
import type { Action, Choice, Deal } from './game.ts';
import { accept, type Refused, type Result, refuse, refuseByRule } from './refusal.ts';
import type { Seat } from './seats.ts';

export function refuseOutOfTurn(seat: Seat, toAct: readonly Seat[]): Refused | null {
  if (toAct.includes(seat)) return null;
  const reason = toAct.length === 0 ? 'the deal is over' : `it waits for seat ${toAct.join(', ')}`;
  return refuse('not-your-turn', `Seat ${seat} may not act: ${reason}`);
}

export function refuseUnheld(
  seat: Seat,
  hand: readonly Card[],
  named: readonly Card[],
): Refused | null {
  for (const [index, card] of named.entries()) {
    if (!hand.includes(card)) return refuse('card-not-held', `Seat ${seat} does not hold ${card}`);
    if (named.indexOf(card) < index) {
      return refuse('card-not-held', `Seat ${seat} names ${card} twice`);
    }
  }
  return null;
}

/** Moves a card from the hand to the trick, unless `ruleAgainst` forbids it for one of `reasons`. */
export function applyPlay<State extends Deal<unknown, unknown>, Breach extends string>(
  deal: State,
  action: Action,
  ruleAgainst: (card: Card) => Breach | null,
  reasons: Record<Breach, string>,
): Result<State> {
  if (!('card' in action)) return refuse('bad-action', 'One card must be played now');
  const { seat, card } = action;
  const hand = at(deal.hands, seat);
  const unheld = refuseUnheld(seat, hand, [card]);
  if (unheld) return unheld;
  const rule = ruleAgainst(card);
  if (rule) return refuseByRule(rule, `Seat ${seat} may not play ${card}: ${reasons[rule]}`);

  return accept({
    ...deal,
    hands: deal.hands.with(seat, without(hand, [card])),
    plays: [...deal.plays, { seat, card }],
  });
}

export function cardsOf(choice: Choice): readonly Card[] {
  return 'card' in choice ? [choice.card] : choice.cards;
}
