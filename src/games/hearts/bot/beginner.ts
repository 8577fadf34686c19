import { pick, type Random } from '../../../cards/random.ts';
import { defaultRules } from '../../../engine/options.ts';
import { type Code, codeFor, rankIn, suitIn } from '../../../search/codes.ts';
import { EVERY_SUIT, withoutSuit } from '../../../search/lengths.ts';
import { Position } from '../../../search/position.ts';
import { dealtAtRandom, RandomPlayer, sumOverShuffles } from '../../../search/random-player.ts';
import { lowest } from '../../../search/ranks.ts';
import { SEATS } from '../rules/deal.ts';
import { HEARTS_OPTIONS } from '../rules/options.ts';
import { PASS_SIZE } from '../rules/pass.ts';
import {
  findOpener,
  HEARTS,
  type HeartsForm,
  heartsForm,
  JACK_CARD,
  legalCards,
  mayLose,
  OPENING_CARD,
  QUEEN,
  QUEEN_CARD,
  SPADES,
  scoreInto,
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
  const canLose = (card: Code): boolean => mayLose(position, card);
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

export function randomHeartsPlayer(form: HeartsForm, random: Random): RandomPlayer {
  return new RandomPlayer(random, {
    unlockedSuits: withoutSuit(EVERY_SUIT, HEARTS),
    openers: form.openers,
    inFirstTrick: (position, dice) =>
      position.placed === 0 ? OPENING_CARD : pick(legalCards(position, form), dice),
  });
}

export function playHeartsAtRandom(playouts: number, random: Random): number {
  const rules = defaultRules(HEARTS_OPTIONS);
  const form = heartsForm(rules);
  const player = randomHeartsPlayer(form, random);
  const position = new Position(form);
  const points = new Float64Array(SEATS);

  return sumOverShuffles(playouts, (batch) => {
    const dealt = dealtAtRandom(form, random);
    findOpener(dealt);
    let sum = 0;
    for (let done = 0; done < batch; done++) {
      position.copyFrom(dealt);
      position.playOut(player);
      scoreInto(points, position, rules);
      for (let seat = 0; seat < SEATS; seat++) sum += points[seat] as number;
    }
    return sum;
  });
}
