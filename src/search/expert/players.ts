import type { Seat } from '../../engine/seats.ts';
import type { Code } from '../codes.ts';
import type { Dice } from '../dice.ts';
import type { QuickPlayer } from '../position.ts';
import type { Playout } from './playout.ts';
import type { Policy } from './policy.ts';
import { Whims } from './whims.ts';

/** So much doubt makes a move e times rarer in another seat. */
const TEMPER = 1.5;

/**
 * Who plays a search's layouts out. The searching seat takes the net's favourite. Nobody knows
 * how the others play, so they vary from layout to layout, and no move wins by one player's quirk.
 */
export class Players {
  private readonly whims = new Whims();
  private byThumb = false;
  private drawn = 0;
  private readonly seat: Seat;
  private readonly policy: Policy;
  private readonly thumb: QuickPlayer;
  private readonly thumbPercent: number;

  constructor(seat: Seat, policy: Policy, thumb: QuickPlayer, thumbPercent: number) {
    this.seat = seat;
    this.policy = policy;
    this.thumb = thumb;
    this.thumbPercent = thumbPercent;
  }

  /** For the next layout. */
  draw(dice: Dice): void {
    // Steps of 37 in 100 give the rules of thumb their share of any short run of layouts.
    this.byThumb = (37 * ++this.drawn) % 100 < this.thumbPercent;
    this.whims.draw(dice);
  }

  moveIn(playout: Playout): Code {
    const { policy } = this;
    const { position } = playout;
    if (position.turn === this.seat || playout.swapping) return policy.bestMove(playout);
    if (this.byThumb) return position.choiceOf(this.thumb);
    return this.whims.moveIn(playout, policy, TEMPER);
  }

  /** As if every seat played like the searching one. */
  bestMoveIn(playout: Playout): Code {
    return this.policy.bestMove(playout);
  }

  playOut(playout: Playout): void {
    while (!playout.isOver()) playout.make(this.moveIn(playout));
  }
}
