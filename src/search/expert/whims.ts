import { MOST_MOVES } from '../../net/frame.ts';
import { type Code, NO_CARD } from '../codes.ts';
import type { Dice } from '../dice.ts';
import { MAX_SEATS } from '../position.ts';
import { RANK_COUNT } from '../ranks.ts';
import { roughExp } from './arithmetic.ts';
import type { Playout } from './playout.ts';
import type { Policy } from './policy.ts';

/** The tricks, and then the sizes that a hand can have while it passes or exchanges. */
const STAGES = 2 * RANK_COUNT + 1;

/**
 * The chance in the players' choices. It is drawn before a deal is played out, so that two moves
 * that are compared meet the same whims.
 */
export class Whims {
  private readonly luck = new Float64Array(STAGES * MAX_SEATS);
  private readonly odds = new Float64Array(MOST_MOVES);

  draw(dice: Dice): void {
    for (let index = 0; index < this.luck.length; index++) this.luck[index] = dice.fraction();
  }

  /** From 0 up to 1, for the choice that is now to be made. */
  luckIn({ position, swapping }: Playout): number {
    const { turn, tricksDone } = position;
    const stage = swapping ? RANK_COUNT + position.handOf(turn).length : tricksDone;
    return this.luck[stage * MAX_SEATS + turn] as number;
  }

  /** A move by the net's scores. The higher the temper, the likelier one that it doubts. */
  moveIn(playout: Playout, policy: Policy, temper: number): Code {
    const { odds } = this;
    const { moves, net } = policy;
    const count = playout.listMoves(moves);
    if (count === 1) return moves[0] as Code;
    const sure = playout.sureMove();
    if (sure !== NO_CARD) return sure;

    policy.score(playout, count);
    const highest = net.scoreOf(policy.bestOf(count));
    let all = 0;
    for (let index = 0; index < count; index++) {
      all += roughExp((net.scoreOf(index) - highest) / temper);
      odds[index] = all;
    }
    const drawn = all * this.luckIn(playout);
    let chosen = 0;
    while (chosen < count - 1 && drawn >= (odds[chosen] as number)) chosen++;
    return moves[chosen] as Code;
  }
}
