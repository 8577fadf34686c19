import { type Random, shuffled } from '../cards/random.ts';
import { type Code, codeFor, listCodes } from './codes.ts';
import { Dice } from './dice.ts';
import { type Lengths, lengthIn, startsOf, suitAt, totalOf } from './lengths.ts';
import { type Form, Position, type QuickPlayer } from './position.ts';
import { ALL_RANKS, nth, type Ranks, size } from './ranks.ts';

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
export class RandomPlayer extends Dice implements QuickPlayer {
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

const PLAYOUTS_PER_SHUFFLE = 4096;

export function dealtAtRandom(form: Form, random: Random): Position {
  const position = new Position(form);
  const pack = listCodes(() => ALL_RANKS);
  const dealt = shuffled(pack, random).slice(0, form.seats * form.tricks);
  for (const [index, card] of dealt.entries()) position.give(index % form.seats, card);
  return position;
}

/** Splits the playouts into batches that each get a shuffle, and sums what the batches return. */
export function sumOverShuffles(playouts: number, runBatch: (playouts: number) => number): number {
  let sum = 0;
  for (let left = playouts; left > 0; left -= PLAYOUTS_PER_SHUFFLE) {
    sum += runBatch(Math.min(left, PLAYOUTS_PER_SHUFFLE));
  }
  return sum;
}
