import type { Request } from '../../../engine/game.ts';
import type { Ranking } from '../../../engine/trick.ts';
import type { Dice } from '../../../search/dice.ts';
import type { Evidence } from '../../../search/expert/belief.ts';
import type { Craft } from '../../../search/expert/expert.ts';
import { Trail } from '../../../search/expert/trail.ts';
import { dealAround, encodeAll, knownPosition } from '../../../search/known.ts';
import { Odds } from '../../../search/layouts.ts';
import { goalOf } from '../bot/goal.ts';
import { holdersAround } from '../bot/knowledge.ts';
import { sproyteForm } from '../bot/position.ts';
import { rankingOf } from '../rules/mode.ts';
import type { SproyteTypes } from '../rules/types.ts';
import { SproyteCourse } from './course.ts';

type SproyteRequest = Request<SproyteTypes>;

function ranking({ rules, cut }: SproyteRequest): Ranking {
  return rankingOf(rules, cut);
}

function emptyCourse({ rules, cut, dealer }: SproyteRequest): SproyteCourse {
  return new SproyteCourse(sproyteForm(rules, cut), dealer);
}

/** The seat's own discards stay aside with the hidden cards, as the nets have learnt it so. */
function evidenceOf(request: SproyteRequest): Evidence & { odds: Odds } {
  const course = emptyCourse(request);
  const trail = new Trail();
  const known = knownPosition(course.form, ranking(request), request, trail.note.bind(trail));
  course.position.copyFrom(known);
  for (const [seat, count] of request.exchanged.entries()) course.counts[seat] = count ?? 0;

  const holders = holdersAround(request, course.form, known);
  const odds = new Odds();
  odds.ruleOutVoids(known);
  for (const card of encodeAll(request.discards, ranking(request))) {
    for (let seat = 0; seat < known.seats; seat++) odds.scale(seat, card, 0);
  }
  return { course, trail, holders, odds };
}

function dealtAround(request: SproyteRequest, dice: Dice): SproyteCourse {
  const course = emptyCourse(request);
  const hand = encodeAll(request.hand, ranking(request));
  course.stock.set(dealAround(course.position, request.seat, hand, dice));
  course.begin(request.exchanged);
  return course;
}

export const sproyteCraft: Craft<SproyteTypes> = {
  sign: 1,
  effort: { play: 32_000, swap: 70_000, guesses: true, solves: true },
  ranking,
  goalOf,
  evidenceOf,
  dealtAround,
};
