import { pick, type Random } from '../../../cards/random.ts';
import { defaultRules } from '../../../engine/options.ts';
import { EVERY_SUIT, withoutSuit } from '../../../search/lengths.ts';
import { Position } from '../../../search/position.ts';
import { dealtAtRandom, sumOverShuffles } from '../../../search/random-deals.ts';
import { RandomPlayer } from '../../../search/random-player.ts';
import { HEARTS_OPTIONS } from '../rules/options.ts';
import { SEATS } from '../rules/types.ts';
import {
  findOpener,
  HEARTS,
  type HeartsForm,
  heartsForm,
  legalCards,
  OPENING_CARD,
  scoreInto,
} from './position.ts';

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
