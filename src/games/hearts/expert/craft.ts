import type { Request } from '../../../engine/game.ts';
import { seatAfter } from '../../../engine/seats.ts';
import { PLAIN_RANKING } from '../../../engine/trick.ts';
import type { Dice } from '../../../search/dice.ts';
import type { Evidence } from '../../../search/expert/belief.ts';
import type { Craft } from '../../../search/expert/expert.ts';
import { Trail } from '../../../search/expert/trail.ts';
import { dealAround, encodeAll } from '../../../search/known.ts';
import type { Odds } from '../../../search/layouts.ts';
import { goalOf } from '../bot/goal.ts';
import { certaintiesOf } from '../bot/knowledge.ts';
import { heartsForm } from '../bot/position.ts';
import { giverTo, PASS_SIZE } from '../rules/pass.ts';
import { type HeartsTypes, SEATS } from '../rules/types.ts';
import { HeartsCourse } from './course.ts';

function evidenceOf(request: Request<HeartsTypes>): Evidence & { odds: Odds } {
  const { seat, pass, received, rules } = request;
  const course = new HeartsCourse(heartsForm(rules), pass);
  const trail = new Trail();
  const { known, holders, odds } = certaintiesOf(request, course.form, (_, position, card) => {
    trail.note(position, card);
  });
  course.position.copyFrom(known);
  course.passes.set(encodeAll(received ?? [], PLAIN_RANKING), giverTo(seat, pass) * PASS_SIZE);
  return { course, trail, holders, odds };
}

function dealtAround({ seat, pass, hand, rules }: Request<HeartsTypes>, dice: Dice): HeartsCourse {
  const course = new HeartsCourse(heartsForm(rules), pass);
  dealAround(course.position, seat, encodeAll(hand, PLAIN_RANKING), dice);
  course.begin(seatAfter(seat, 1, SEATS));
  return course;
}

export const heartsCraft: Craft<HeartsTypes> = {
  sign: -1,
  effort: { play: 54_000, swap: 140_000, guesses: true, solves: true },
  ranking: () => PLAIN_RANKING,
  goalOf,
  evidenceOf,
  dealtAround,
};
