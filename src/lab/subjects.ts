// What training needs to know of each game.
import { at } from '../cards/at.ts';
import { PACK } from '../cards/card.ts';
import { pick, type Random } from '../cards/random.ts';
import { defaultRules } from '../engine/options.ts';
import { ClubPlayer } from '../games/hearts/bot/club-player.ts';
import { heartsForm } from '../games/hearts/bot/position.ts';
import { worstCard } from '../games/hearts/bot/shed.ts';
import { HeartsCourse } from '../games/hearts/expert/course.ts';
import { PASS_DIRECTIONS } from '../games/hearts/rules/pass.ts';
import { GAMES, type GameId } from '../games/list.ts';
import { discardsByThumb } from '../games/sproyte/bot/exchange.ts';
import { sproyteForm } from '../games/sproyte/bot/position.ts';
import { clubPlayer } from '../games/sproyte/bot/search.ts';
import { SproyteCourse } from '../games/sproyte/expert/course.ts';
import type { Code } from '../search/codes.ts';
import { type Course, STOP } from '../search/expert/course.ts';
import type { Sign } from '../search/goal.ts';
import { dealAround } from '../search/known.ts';

export interface Lesson {
  readonly course: Course;
  /** The move that `medium` would make now. */
  byThumb(): Code;
}

export interface Subject {
  readonly sign: Sign;
  /** About how far a seat's lead swings in a deal, in points. */
  readonly spread: number;
  /** A new deal. Each house rule is changed in this share of them. */
  deal(random: Random, changedPercent: number): Lesson;
}

function dealHearts(random: Random, changedPercent: number): Lesson {
  const isChanged = (): boolean => random.below(100) < changedPercent;
  const form = heartsForm({
    ...defaultRules(GAMES.hearts.options),
    queenBreaksHearts: isChanged(),
    pointsOnFirstTrick: isChanged(),
    jackOfDiamonds: isChanged(),
  });
  const course = new HeartsCourse(form, pick(PASS_DIRECTIONS, random));
  const { position } = course;
  const player = new ClubPlayer(form);
  dealAround(position, 0, [], random);
  course.begin(0);
  const byThumb = (): Code =>
    course.swapping ? worstCard(position, form, position.turn) : position.choiceOf(player);
  return { course, byThumb };
}

function dealSproyte(random: Random, changedPercent: number): Lesson {
  const minusPoints = random.below(100) < changedPercent;
  // A low ace changes no code, as a code's rank is the card's strength.
  const rules = { ...defaultRules(GAMES.sproyte.options), minusPoints };
  const form = sproyteForm(rules, pick(PACK, random));
  const course = new SproyteCourse(form, random.below(form.seats));
  const { position } = course;
  course.stock.set(dealAround(position, 0, [], random));
  course.begin([]);
  let wishes: Code[] = [];

  function byThumb(): Code {
    if (!course.swapping) return position.choiceOf(clubPlayer(form));
    const done = at(course.counts, position.turn);
    if (done === 0) wishes = discardsByThumb(position, form, position.turn, form.tricks);
    return wishes[done] ?? STOP;
  }
  return { course, byThumb };
}

export const SUBJECTS: Record<GameId, Subject> = {
  hearts: { sign: -1, spread: 10, deal: dealHearts },
  sproyte: { sign: 1, spread: 2, deal: dealSproyte },
};
