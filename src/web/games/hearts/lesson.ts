import { at } from '../../../cards/at.ts';
import { suitOf } from '../../../cards/card.ts';
import { type HeartsView, SEATS } from '../../../games/hearts/rules/deal.ts';
import { OPENING_LEAD } from '../../../games/hearts/rules/legal.ts';
import { receiverOf } from '../../../games/hearts/rules/pass.ts';
import { penaltyOf, QUEEN_OF_SPADES } from '../../../games/hearts/rules/scoring.ts';
import { type Scene, trickOnTable, tricksOf } from '../../table/scene.ts';
import {
  FOLLOW,
  HINT,
  isJustDealt,
  isToPlay,
  ownLack,
  shownLack,
  TRICK,
  when,
} from '../common/cues.ts';
import type { CueOf, Lesson } from '../common/game.ts';
import { HEARTS_LESSON_TEXT, type HeartsIdeas } from './lesson-text.ts';

function viewOf({ snapshot }: Scene): HeartsView {
  return snapshot.view as HeartsView;
}

function secondLead({ snapshot, phase }: Scene): HeartsIdeas['heartsClosed'] | null {
  const isDue = phase === 'live' && snapshot.view.plays.length === SEATS;
  return isDue ? { seat: at(snapshot.toAct, 0) } : null;
}

function ownSecondLead(scene: Scene): HeartsIdeas['heartsClosed'] | null {
  return isToPlay(scene) ? secondLead(scene) : null;
}

const CUES: readonly CueOf<HeartsIdeas>[] = [
  { name: 'penalties', target: 'penalty-cards', factsOf: (scene) => when(isJustDealt(scene)) },
  {
    name: 'pass',
    isTask: true,
    factsOf(scene) {
      const { seat, pass } = viewOf(scene);
      const isAsked = scene.phase === 'live' && scene.snapshot.turn?.ask === 'pass';
      return isAsked ? { to: receiverOf(seat, pass) } : null;
    },
  },
  {
    name: 'firstTrick',
    factsOf: (scene) => trickOnTable(scene).plays.find(({ card }) => card === OPENING_LEAD) ?? null,
  },
  TRICK,
  { name: 'heartsClosed', isTask: true, target: 'facts', factsOf: ownSecondLead },
  { name: 'heartsClosed', target: 'facts', factsOf: secondLead },
  { name: 'discard', factsOf: shownLack },
  {
    name: 'heartsOpened',
    target: 'facts',
    factsOf: (scene) => trickOnTable(scene).plays.find(({ card }) => suitOf(card) === 'H') ?? null,
  },
  {
    name: 'queen',
    factsOf(scene) {
      const { plays, winner } = trickOnTable(scene);
      const hasQueen = plays.some(({ card }) => card === QUEEN_OF_SPADES);
      return hasQueen && winner !== null ? { seat: winner } : null;
    },
  },
  {
    name: 'moon',
    target: 'tallies',
    factsOf(scene) {
      // The second trick with points shows whether one player is gathering them all.
      const [first, second] = tricksOf(scene.snapshot).filter(({ plays }) =>
        plays.some(({ card }) => penaltyOf(card) > 0),
      );
      if (scene.phase !== 'live' || !first || !second) return null;
      return { seat: first.winner === second.winner ? first.winner : null };
    },
  },
  FOLLOW,
  { name: 'discard', isTask: true, factsOf: ownLack },
  HINT,
];

export const heartsLesson: Lesson = { cues: CUES, text: HEARTS_LESSON_TEXT };
