import { type Seat, seatAfter } from '../../engine/seats.ts';
import type { Code } from '../codes.ts';
import type { Dice } from '../dice.ts';
import type { QuickPlayer } from '../position.ts';
import { NO_SEAT, type Playout } from './playout.ts';
import type { Policy } from './policy.ts';
import { Whims } from './whims.ts';

/** So much doubt makes a move e times rarer in another seat. */
const TEMPER = 1.5;

/** In what share of the layouts the others play in each way. In the rest they play like the net. */
export interface Habits {
  /** By `medium`'s rules of thumb. */
  readonly thumbPercent: number;
  /** Like the net, with one of them going for the moon more than pays. */
  readonly attackPercent: number;
}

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
  private readonly habits: Habits;

  constructor(seat: Seat, policy: Policy, thumb: QuickPlayer, habits: Habits) {
    this.seat = seat;
    this.policy = policy;
    this.thumb = thumb;
    this.habits = habits;
  }

  /** Seats new players at a layout. */
  drawFor(layout: Playout, dice: Dice): void {
    const { thumbPercent, attackPercent } = this.habits;
    const { seats } = layout.position;
    // Steps of 37 in 100 give each way its share of any short run of layouts.
    const lot = (37 * this.drawn++) % 100;
    const other = seatAfter(this.seat, 1 + dice.below(seats - 1), seats);
    this.byThumb = lot >= 100 - thumbPercent;
    layout.attacker = lot < attackPercent ? layout.likelyAttacker(other) : NO_SEAT;
    if (layout.attacker === this.seat) layout.attacker = NO_SEAT;
    this.whims.draw(dice);
  }

  moveIn(playout: Playout): Code {
    const { policy } = this;
    const { position } = playout;
    if (position.turn === this.seat || playout.swapping) return policy.bestMove(playout);
    const opensDeal = position.tricksDone + position.placed === 0;
    if (this.byThumb && !opensDeal) return position.choiceOf(this.thumb);
    return this.whims.moveIn(playout, policy, TEMPER);
  }

  playOut(playout: Playout): void {
    while (!playout.isOver()) playout.make(this.moveIn(playout));
  }
}
