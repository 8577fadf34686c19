import { cards, PACK, without } from '../../../../cards/card.ts';
import { defaultRules } from '../../../../engine/options.ts';
import { unwrap } from '../../../../engine/refusal.ts';
import { sproyteGame } from '../game.ts';

export function sproyteRules(changes = {}) {
  return { ...defaultRules(sproyteGame.options), ...changes };
}

/** A deal where each seat holds the cards named, and then the rest of the pack in order. */
export function sproyteDeal({ named = ['', '', ''], cut = 'AS', dealer = 2, ...rules } = {}) {
  const given = named.map(cards);
  const stock = without(PACK, given.flat());
  const hands = given.map((hand) => [...hand, ...stock.splice(0, 12 - hand.length)]);
  return sproyteGame.start(sproyteRules(rules), { dealer, cut, hands, stock });
}

/** Each in turn exchanges that many of the first cards in the hand. */
export function exchanging(deal, ...counts) {
  return counts.reduce((before, count) => {
    const [seat] = sproyteGame.toAct(before);
    return unwrap(sproyteGame.apply(before, { seat, cards: before.hands[seat].slice(0, count) }));
  }, deal);
}
