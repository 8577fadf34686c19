import { PACK } from '../../../cards/card.ts';
import { pick, type Random } from '../../../cards/random.ts';
import { defaultRules } from '../../../engine/options.ts';
import { Position } from '../../../search/position.ts';
import { dealtAtRandom, sumOverShuffles } from '../../../search/random-deals.ts';
import { RandomPlayer } from '../../../search/random-player.ts';
import { SPROYTE_OPTIONS } from '../rules/options.ts';
import { SEATS } from '../rules/types.ts';
import { scoreInto, sproyteForm } from './position.ts';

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
