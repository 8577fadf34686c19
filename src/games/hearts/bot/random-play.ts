import type { Random } from '../../../cards/random.ts';
import { defaultRules } from '../../../engine/options.ts';
import type { Code } from '../../../search/codes.ts';
import { Dice } from '../../../search/dice.ts';
import { Position } from '../../../search/position.ts';
import { dealtAtRandom, sumOverShuffles } from '../../../search/random-deals.ts';
import { HEARTS_OPTIONS, type HeartsRules } from '../rules/options.ts';
import { SEATS } from '../rules/types.ts';
import {
  CLUBS,
  DIAMONDS,
  findOpener,
  freeHearts,
  freeSpades,
  heartsForm,
  OPENING_CARD,
  scoreInto,
} from './position.ts';

/** Any legal card, once the deal is opened. */
export function randomCard(position: Position, rules: HeartsRules, dice: Dice): Code {
  if (position.mustFollow()) return dice.cardOfSuit(position.led, position.mine(position.led));
  return dice.cardAmong(
    position.mine(CLUBS),
    position.mine(DIAMONDS),
    freeHearts(position, rules),
    freeSpades(position, rules),
  );
}

function playOut(position: Position, rules: HeartsRules, dice: Dice): void {
  while (!position.isOver()) position.play(randomCard(position, rules, dice));
}

export function playHeartsAtRandom(playouts: number, random: Random): number {
  const rules = defaultRules(HEARTS_OPTIONS);
  const form = heartsForm(rules);
  const dice = new Dice(random);
  const position = new Position(form);
  const points = new Float64Array(SEATS);

  return sumOverShuffles(playouts, (batch) => {
    const dealt = dealtAtRandom(form, random);
    findOpener(dealt);
    let sum = 0;
    for (let done = 0; done < batch; done++) {
      position.copyFrom(dealt);
      position.play(OPENING_CARD);
      playOut(position, rules, dice);
      scoreInto(points, position, rules);
      for (let seat = 0; seat < SEATS; seat++) sum += points[seat] as number;
    }
    return sum;
  });
}
