import { it } from 'vitest';
import { seededRandom } from '../../../cards/random.ts';
import { randomDeal } from '../../../engine/testing/playing.ts';
import { RandomPlayer } from '../../../search/random-player.ts';
import { expectSameDeal } from '../../../search/testing/differential.ts';
import { sproyteGame } from '../rules/game.ts';
import { legalCards, scoreInto, sproyteForm } from './position.ts';
import { clubPlayer } from './search.ts';

it('agrees with the readable rules in every mode, under every option', () => {
  const random = seededRandom('position');
  for (let seed = 0; seed < 200; seed++) {
    const deal = randomDeal(sproyteGame, seed).states[3];
    const form = sproyteForm(deal.rules, deal.setup.cut);
    const fast = {
      form,
      player: seed % 2 === 0 ? new RandomPlayer(random) : clubPlayer(form),
      legalCards,
      scoreInto: (points, position) => scoreInto(points, position, form),
    };
    expectSameDeal(sproyteGame, deal, fast, random.below(37));
  }
});
