import { cards } from '../../../cards/card.ts';
import type { Bots } from '../../../engine/bot.ts';
import { PLAIN_RANKING } from '../../../engine/trick.ts';
import { knownPosition } from '../../../search/known.ts';
import { ladder } from '../../../search/ladder.ts';
import type { Position } from '../../../search/position.ts';
import type { HeartsSetup, HeartsTypes, HeartsView } from '../rules/deal.ts';
import { PASS_SIZE } from '../rules/pass.ts';
import { beginnerPass, beginnerPlay, playHeartsAtRandom } from './beginner.ts';
import { ClubPlayer } from './club-player.ts';
import { heartsForm } from './position.ts';
import { searchPass, searchPlay } from './search.ts';
import { takePass } from './shed.ts';

function known(view: HeartsView): Position {
  return knownPosition(heartsForm(view.rules), PLAIN_RANKING, view);
}

/** The learner has too many clubs to pass them all, so all four follow suit to the first trick. */
const LESSON_DEAL: HeartsSetup = {
  pass: 'left',
  hands: [
    '4C 7C 9C AC 3D 9D 3H 6H QH AH 4S 6S KS',
    '5C 6C 8D TD JD QD AD 4H 8H 9H TH JS AS',
    '2C 8C TC JC QC 4D 5D 2H 5H 5S 8S TS QS',
    '3C KC 2D 6D 7D KD 7H JH KH 2S 3S 7S 9S',
  ].map(cards),
};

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
  lessonDeal: LESSON_DEAL,
});
