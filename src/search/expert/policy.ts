import { MOST_MOVES } from '../../net/frame.ts';
import type { Net } from '../../net/net.ts';
import { type Code, NO_CARD } from '../codes.ts';
import type { Playout } from './playout.ts';

/** A player that is a net alone. */
export class Policy {
  readonly net: Net;
  /** Those last listed. The net's scores follow their order. */
  readonly moves = new Int32Array(MOST_MOVES);

  constructor(net: Net) {
    this.net = net;
  }

  /** Scores the first `count` of `moves`. */
  score(playout: Playout, count: number): void {
    const features = this.net.begin();
    playout.describe(features);
    for (let index = 0; index < count; index++) {
      features.beginMove();
      playout.describeMove(features, this.moves[index] as Code);
    }
    this.net.score();
  }

  bestMove(playout: Playout): Code {
    const count = playout.listMoves(this.moves);
    if (count === 1) return this.moves[0] as Code;
    const sure = playout.sureMove();
    if (sure !== NO_CARD) return sure;
    this.score(playout, count);
    return this.moves[this.bestOf(count)] as Code;
  }

  /** Which of the `count` moves last scored is the best. */
  bestOf(count: number): number {
    let best = 0;
    for (let index = 1; index < count; index++) {
      if (this.net.scoreOf(index) > this.net.scoreOf(best)) best = index;
    }
    return best;
  }

  playOut(playout: Playout): void {
    while (!playout.isOver()) playout.make(this.bestMove(playout));
  }
}
