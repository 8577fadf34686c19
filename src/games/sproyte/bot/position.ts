import { type Card, PACK, SUITS } from '../../../cards/card.ts';
import { pick, type Random } from '../../../cards/random.ts';
import { defaultRules } from '../../../engine/options.ts';
import {
  CODE_COUNT,
  type Code,
  listCodes,
  NO_SUIT,
  rankIn,
  suitIn,
} from '../../../search/codes.ts';
import { encodeAll, knownPosition } from '../../../search/known.ts';
import { ASIDE, type Form, Position } from '../../../search/position.ts';
import { dealtAtRandom, RandomPlayer, sumOverShuffles } from '../../../search/random-player.ts';
import { above, type Ranks } from '../../../search/ranks.ts';
import { HAND_SIZE, SEATS, type SproyteView } from '../rules/deal.ts';
import { modeOf, rankingOf, trumpOf } from '../rules/mode.ts';
import { SPROYTE_OPTIONS, type SproyteRules } from '../rules/options.ts';
import { MARK } from '../rules/scoring.ts';

/** Takings are counted in cards, three to a trick. */
const ONE_EACH = new Int32Array(CODE_COUNT).fill(1);

export interface SproyteForm extends Form {
  readonly nullo: boolean;
  readonly minusPoints: boolean;
}

export function sproyteForm(rules: SproyteRules, cut: Card): SproyteForm {
  const trump = trumpOf(cut);
  return {
    seats: SEATS,
    tricks: HAND_SIZE,
    trump: trump === null ? NO_SUIT : SUITS.indexOf(trump),
    worth: ONE_EACH,
    nullo: modeOf(cut) === 'nullo',
    minusPoints: rules.minusPoints,
  };
}

export function legalRanks(position: Position, suit: number): Ranks {
  return position.mustFollow() && suit !== position.led ? 0 : position.mine(suit);
}

export function legalCards(position: Position): Code[] {
  return listCodes((suit) => legalRanks(position, suit));
}

/** The deal as the seat knows it. Its own discards are neither in play nor unseen. */
export function seenBy(view: SproyteView): Position {
  const ranking = rankingOf(view.rules, view.cut);
  const position = knownPosition(sproyteForm(view.rules, view.cut), ranking, view);
  for (const card of encodeAll(view.discards, ranking)) position.takeFrom(ASIDE, card);
  return position;
}

/** Those of the ranks, in the suit, that would now be winning the trick. */
export function winnersAmong(position: Position, suit: number, ranks: Ranks): Ranks {
  const winning = position.winningCard();
  if (suit === suitIn(winning)) return above(ranks, rankIn(winning));
  return suit === position.trump ? ranks : 0;
}

/** Writes the points of a finished deal, by seat. */
export function scoreInto(points: Float64Array, position: Position, form: SproyteForm): void {
  for (let seat = 0; seat < SEATS; seat++) {
    const won = position.taken(seat) / SEATS;
    const beyondMark = form.nullo ? MARK - won : won - MARK;
    points[seat] = form.minusPoints ? beyondMark : Math.max(0, beyondMark);
  }
}

/** The tricks alone: a random exchange leaves the hands as random as the shuffle did. */
export function playSproyteAtRandom(playouts: number, random: Random): number {
  const rules = defaultRules(SPROYTE_OPTIONS);
  const player = new RandomPlayer(random);
  const points = new Float64Array(SEATS);

  return sumOverShuffles(playouts, (batch) => {
    const form = sproyteForm(rules, pick(PACK, random));
    const dealt = dealtAtRandom(form, random);
    const position = new Position(form);
    let sum = 0;
    for (let done = 0; done < batch; done++) {
      position.copyFrom(dealt);
      position.playOut(player);
      scoreInto(points, position, form);
      for (let seat = 0; seat < SEATS; seat++) sum += points[seat] as number;
    }
    return sum;
  });
}
