import { pick, type Random } from '../../../cards/random.ts';
import { defaultRules } from '../../../engine/options.ts';
import { codeFor } from '../../../search/codes.ts';
import { Position } from '../../../search/position.ts';
import { dealtAtRandom, sumOverShuffles } from '../../../search/random-deals.ts';
import { RandomPlayer } from '../../../search/random-player.ts';
import { HEARTS_OPTIONS } from '../rules/options.ts';
import { SEATS } from '../rules/types.ts';
import {
  CLUBS,
  findOpener,
  HEARTS,
  type HeartsForm,
  heartsForm,
  legalCards,
  OPENING_CARD,
  scoreInto,
} from './position.ts';

/** Plays a whole deal. Only the first trick has rules that the random player does not know. */
export function playDealAtRandom(position: Position, form: HeartsForm, player: RandomPlayer): void {
  position.play(OPENING_CARD);
  for (let place = 1; place < SEATS; place++) {
    const clubs = position.mine(CLUBS);
    if (clubs !== 0) position.play(codeFor(CLUBS, player.follow(position, clubs)));
    else position.play(pick(legalCards(position, form), player.dice));
  }
  position.playOut(player);
}

export function playHeartsAtRandom(playouts: number, random: Random): number {
  const rules = defaultRules(HEARTS_OPTIONS);
  const form = heartsForm(rules);
  const player = new RandomPlayer(random, HEARTS, form.openers);
  const position = new Position(form);
  const points = new Float64Array(SEATS);

  return sumOverShuffles(playouts, (batch) => {
    const dealt = dealtAtRandom(form, random);
    findOpener(dealt);
    let sum = 0;
    for (let done = 0; done < batch; done++) {
      position.copyFrom(dealt);
      playDealAtRandom(position, form, player);
      scoreInto(points, position, rules);
      for (let seat = 0; seat < SEATS; seat++) sum += points[seat] as number;
    }
    return sum;
  });
}
