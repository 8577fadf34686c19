import { suitOf } from '../../../cards/card.ts';
import { seatAfter } from '../../../engine/seats.ts';
import { SEATS, type SproyteView } from '../../../games/sproyte/rules/deal.ts';
import { allowanceOf } from '../../../games/sproyte/rules/exchange.ts';
import { rankingOf, trumpOf } from '../../../games/sproyte/rules/mode.ts';
import { MARK, tricksWon } from '../../../games/sproyte/rules/scoring.ts';
import type { Scene } from '../../table/scene.ts';
import {
  FOLLOW,
  HINT,
  isJustDealt,
  ownLack,
  restingWinner,
  shownLack,
  TRICK,
  when,
} from '../common/cues.ts';
import type { CueOf, Lesson } from '../common/game.ts';
import { SPROYTE_LESSON_TEXT, type SproyteIdeas } from './lesson-text.ts';

function viewOf({ snapshot }: Scene): SproyteView {
  return snapshot.view as SproyteView;
}

const CUES: readonly CueOf<SproyteIdeas>[] = [
  { name: 'evenShare', factsOf: (scene) => when(isJustDealt(scene)) },
  {
    name: 'cut',
    target: 'cut',
    factsOf: (scene) => (isJustDealt(scene) ? { card: viewOf(scene).cut } : null),
  },
  { name: 'modes', target: 'cut', factsOf: (scene) => when(isJustDealt(scene)) },
  {
    name: 'trumps',
    target: 'facts',
    factsOf(scene) {
      const card = viewOf(scene).cut;
      const trump = trumpOf(card);
      return trump && isJustDealt(scene) ? { card, trump } : null;
    },
  },
  { name: 'stock', target: 'stock', factsOf: (scene) => when(isJustDealt(scene)) },
  {
    name: 'exchange',
    isTask: true,
    factsOf(scene) {
      if (scene.phase !== 'live' || scene.snapshot.turn?.ask !== 'exchange') return null;
      const { seat, dealer, exchanged } = viewOf(scene);
      const { leftOver, limit } = allowanceOf(seat, dealer, exchanged);
      return { before: seatAfter(seat, -1, SEATS), leftOver, limit };
    },
  },
  TRICK,
  { name: 'mayTrump', target: 'facts', factsOf: shownLack },
  {
    name: 'trumpWins',
    factsOf(scene) {
      const play = restingWinner(scene);
      return play && suitOf(play.card) === trumpOf(viewOf(scene).cut) ? play : null;
    },
  },
  {
    name: 'mark',
    target: 'tallies',
    factsOf(scene) {
      const { plays, rules, cut } = viewOf(scene);
      const seat = tricksWon(plays, rankingOf(rules, cut)).indexOf(MARK);
      return scene.phase === 'live' && seat >= 0 ? { seat } : null;
    },
  },
  FOLLOW,
  { name: 'mayTrump', isTask: true, target: 'facts', factsOf: ownLack },
  HINT,
];

export const sproyteLesson: Lesson = { cues: CUES, text: SPROYTE_LESSON_TEXT };
