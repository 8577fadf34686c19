import type { Bots } from '../../../engine/bot.ts';
import { ladder } from '../../../search/ladder.ts';
import { rankingOf } from '../rules/mode.ts';
import type { SproyteTypes, SproyteView } from '../rules/types.ts';
import { beginnerDiscards, beginnerPlay } from './beginner.ts';
import { discardsByThumb } from './exchange.ts';
import { type SproyteForm, seenBy, sproyteForm } from './position.ts';
import { playSproyteAtRandom } from './random-play.ts';
import { clubPlayer, limitOf, searchExchange, searchPlay } from './search.ts';

function formOf({ rules, cut }: SproyteView): SproyteForm {
  return sproyteForm(rules, cut);
}

export const sproyteBots: Bots<SproyteTypes> = ladder<SproyteTypes>({
  ranking: ({ rules, cut }) => rankingOf(rules, cut),
  play: {
    easy: (request, random) => beginnerPlay(seenBy(request), formOf(request), random),
    medium: (request) => seenBy(request).choiceOf(clubPlayer(formOf(request))),
    search: searchPlay,
    hardPlayouts: 140_000,
  },
  swap: {
    easy: (request) => beginnerDiscards(seenBy(request), formOf(request), limitOf(request)),
    medium: (request) =>
      discardsByThumb(seenBy(request), formOf(request), request.seat, limitOf(request)),
    search: searchExchange,
    hardPlayouts: 45_000,
  },
  swapSize: (request, random) => random.below(limitOf(request) + 1),
  playOutAtRandom: playSproyteAtRandom,
});
