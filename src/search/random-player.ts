import type { Random } from '../cards/random.ts';
import { type Code, codeFor, NO_SUIT } from './codes.ts';
import { Dice } from './dice.ts';
import { lengthIn, startsOf, suitAt, totalOf, withoutSuit } from './lengths.ts';
import type { Player, Position } from './position.ts';
import { nth, type Ranks, size } from './ranks.ts';

/** Plays any legal card, each as likely as any other. */
export class RandomPlayer implements Player {
  declare readonly dice: Dice;
  declare private readonly lockedSuit: number;
  declare private readonly openers: number;

  /** A locked suit is led only as a last resort, until the takings hold one of `openers`' bits. */
  constructor(random: Random, lockedSuit: number = NO_SUIT, openers = 0) {
    this.dice = new Dice(random);
    this.lockedSuit = lockedSuit;
    this.openers = openers;
  }

  follow(_position: Position, ranks: Ranks): number {
    return nth(ranks, this.dice.below(size(ranks)));
  }

  leadOrDiscard(position: Position): Code {
    let lengths = position.myLengths();
    if (this.openers !== 0 && (position.placed | (position.gathered & this.openers)) === 0) {
      lengths = withoutSuit(lengths, this.lockedSuit) || lengths;
    }
    const index = this.dice.below(totalOf(lengths));
    const starts = startsOf(lengths);
    const suit = suitAt(starts, index);
    return codeFor(suit, nth(position.mine(suit), index - lengthIn(starts, suit)));
  }
}
