import { cards, PACK, without } from '../../../../cards/card.ts';
import { defaultRules } from '../../../../engine/options.ts';
import { heartsGame } from '../game.ts';

export function heartsRules(changes = {}) {
  return { ...defaultRules(heartsGame.options), ...changes };
}

/** A deal where each seat holds the cards named, and then the rest of the pack in order. */
export function heartsDeal(named, { pass = 'none', ...rules } = {}) {
  const given = named.map(cards);
  const rest = without(PACK, given.flat());
  const hands = given.map((hand) => [...hand, ...rest.splice(0, 13 - hand.length)]);
  return heartsGame.start(heartsRules(rules), { pass, hands });
}

export function wholeSuit(suit) {
  return PACK.filter((card) => card.endsWith(suit)).join(' ');
}
