import { pick, type Random } from '../../../cards/random.ts';
import { type Code, codeFor, rankIn, suitIn } from '../../../search/codes.ts';
import type { Position } from '../../../search/position.ts';
import { above, lowest } from '../../../search/ranks.ts';
import { PASS_SIZE } from '../rules/pass.ts';
import {
  HEARTS,
  type HeartsForm,
  JACK_CARD,
  legalCards,
  QUEEN,
  QUEEN_CARD,
  SPADES,
  winningRank,
} from './position.ts';

function byRank(cards: readonly Code[]): Code[] {
  return cards.toSorted((a, b) => rankIn(a) - rankIn(b));
}

/** The cards that pass the test, or all of them if none does. */
function preferring(cards: readonly Code[], test: (card: Code) => boolean): readonly Code[] {
  return cards.some(test) ? cards.filter(test) : cards;
}

/** The three highest cards, with no thought of guards or voids. */
export function beginnerPass(position: Position): Code[] {
  return byRank(position.handOf(position.turn)).slice(-PASS_SIZE);
}

function lead(position: Position, cards: readonly Code[], random: Random): Code {
  const canLose = (card: Code): boolean => above(position.unseen(suitIn(card)), rankIn(card)) !== 0;
  const isLowest = (card: Code): boolean =>
    card === codeFor(suitIn(card), lowest(position.mine(suitIn(card))));
  const isHighSpade = (card: Code): boolean => suitIn(card) === SPADES && rankIn(card) > QUEEN;
  const sensible = preferring(preferring(cards, canLose), (card) => !isHighSpade(card));
  return pick(preferring(sensible, isLowest), random);
}

/** Plays low and dumps points. It is left with its high cards, and never sees a moon coming. */
export function beginnerPlay(position: Position, form: HeartsForm, random: Random): Code {
  const legal = legalCards(position, form);
  const queenIsSafe =
    position.placed > 0 && (position.led !== SPADES || winningRank(position) > QUEEN);
  if (queenIsSafe && legal.includes(QUEEN_CARD)) return QUEEN_CARD;

  const harmless = preferring(legal, (card) => card !== QUEEN_CARD);
  const cards = preferring(harmless, (card) => card !== JACK_CARD || !form.rules.jackOfDiamonds);
  if (position.placed === 0) return lead(position, cards, random);
  if (position.mustFollow()) return Math.min(...cards);
  return byRank(preferring(cards, (card) => suitIn(card) === HEARTS)).at(-1) as Code;
}
