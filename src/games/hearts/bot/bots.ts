import type { Bots } from '../../../engine/bot.ts';
import { PLAIN_RANKING } from '../../../engine/trick.ts';
import { choiceOf, knownPosition } from '../../../search/known.ts';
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
  hardPlayouts: 36_000,
  play: {
    easy: (request, random) => beginnerPlay(known(request), heartsForm(request.rules), random),
    medium: (request) => choiceOf(new ClubPlayer(heartsForm(request.rules)), known(request)),
    search: searchPlay,
  },
  swap: {
    easy: (request) => beginnerPass(known(request)),
    medium: (request) => takePass(known(request), heartsForm(request.rules), request.seat),
    search: searchPass,
  },
  swapSize: () => PASS_SIZE,
  playOutAtRandom: playHeartsAtRandom,
});
