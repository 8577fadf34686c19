import { MOST_MOVES } from '../../net/frame.ts';
import type { Net } from '../../net/net.ts';
import { type Code, NO_CARD } from '../codes.ts';
import type { Course } from './course.ts';

/** A player that is a net alone. It plays every seat of the expert's playouts. */
export class Policy {
  readonly net: Net;
  /** Those last listed. The net's scores follow their order. */
  readonly moves = new Int32Array(MOST_MOVES);

  constructor(net: Net) {
    this.net = net;
  }

  /** Scores the first `count` of `moves`. */
  score(course: Course, count: number): void {
    const features = this.net.begin();
    course.describe(features);
    for (let index = 0; index < count; index++) {
      features.beginMove();
      course.describeMove(features, this.moves[index] as Code);
    }
    this.net.score();
  }

  bestMove(course: Course): Code {
    const count = course.listMoves(this.moves);
    if (count === 1) return this.moves[0] as Code;
    const sure = course.sureMove();
    if (sure !== NO_CARD) return sure;
    this.score(course, count);
    let best = 0;
    for (let index = 1; index < count; index++) {
      if (this.net.scoreOf(index) > this.net.scoreOf(best)) best = index;
    }
    return this.moves[best] as Code;
  }

  playOut(course: Course): void {
    while (!course.isOver()) course.make(this.bestMove(course));
  }
}
