import type { Random } from '../cards/random.ts';
import { type Code, codeFor } from './codes.ts';
import { Dice } from './dice.ts';
import { type Lengths, lengthIn, startsOf, suitAt, totalOf } from './lengths.ts';
import type { Player, Position } from './position.ts';
import { nth, type Ranks, size } from './ranks.ts';

/** A game's limits on the early tricks, beyond the duty to follow suit. */
export interface EarlyLimits {
  /** A mask of lengths. Other suits are led as a last resort, until one of `openers` is taken. */
  readonly unlockedSuits: Lengths;
  /** Bits of the takings. */
  readonly openers: number;
  /** The lead or a discard. */
  inFirstTrick(position: Position, random: Random): Code;
}

/** Plays any legal card, each as likely as any other. */
export class RandomPlayer extends Dice implements Player {
  private readonly limits: EarlyLimits | null;

  constructor(random: Random, limits: EarlyLimits | null = null) {
    super(random);
    this.limits = limits;
  }

  follow(_position: Position, ranks: Ranks): number {
    return nth(ranks, this.below(size(ranks)));
  }

  leadOrDiscard(position: Position): Code {
    const { limits } = this;
    let lengths = position.myLengths();
    if (limits !== null && (position.gathered & limits.openers) === 0) {
      if (position.tricksDone === 0) return limits.inFirstTrick(position, this);
      if (position.placed === 0) lengths = lengths & limits.unlockedSuits || lengths;
    }
    const index = this.below(totalOf(lengths));
    const starts = startsOf(lengths);
    const suit = suitAt(starts, index);
    return codeFor(suit, nth(position.mine(suit), index - lengthIn(starts, suit)));
  }
}
