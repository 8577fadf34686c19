import type { Bots } from '../../../engine/bot.ts';
import { PLAIN_RANKING } from '../../../engine/trick.ts';
import { knownPosition } from '../../../search/known.ts';
import { ladder } from '../../../search/ladder.ts';
import type { Position } from '../../../search/position.ts';
import { PASS_SIZE } from '../rules/pass.ts';
import type { HeartsTypes, HeartsView } from '../rules/types.ts';
import { beginnerPass, beginnerPlay } from './beginner.ts';
import { ClubPlayer } from './club-player.ts';
import { heartsForm } from './position.ts';
import { playHeartsAtRandom } from './random-play.ts';
import { searchPass, searchPlay } from './search.ts';
import { takePass } from './shed.ts';

function known(view: HeartsView): Position {
  return knownPosition(heartsForm(view.rules), PLAIN_RANKING, view);
}

export const heartsBots: Bots<HeartsTypes> = ladder<HeartsTypes>({
  ranking: () => PLAIN_RANKING,
  play: {
    easy: (request, random) => beginnerPlay(known(request), heartsForm(request.rules), random),
    medium: (request) => known(request).choiceOf(new ClubPlayer(heartsForm(request.rules))),
    search: searchPlay,
    hardPlayouts: 100_000,
  },
  swap: {
    easy: (request) => beginnerPass(known(request)),
    medium: (request) => takePass(known(request), heartsForm(request.rules), request.seat),
    search: searchPass,
    hardPlayouts: 30_000,
  },
  swapSize: () => PASS_SIZE,
  playOutAtRandom: playHeartsAtRandom,
});
