import { type Code, codeFor, NO_CARD, SUIT_COUNT } from '../../../search/codes.ts';
import type { Position, QuickPlayer } from '../../../search/position.ts';
import { above, below, highest, lowest, nth, type Ranks, size } from '../../../search/ranks.ts';
import { winnersAmong } from './position.ts';

// What speaks against a lead, on one scale.
const LEAD_MAY_WIN = 100;
const LEAD_PER_CARD_HELD = 5;
const LEAD_PER_CARD_UNSEEN = 9;
const LEAD_PER_VOID = 20;
const SURE_TO_WIN = 1000;

// What speaks for discarding a suit's highest card, on one scale.
const DISCARD_HIGH = 36;
const DISCARD_UNGUARDED = 60;
const DISCARD_PER_CARD_HELD = 10;

/** The low card that is surest to be beaten. */
function lead(position: Position): Code {
  let best = NO_CARD;
  let leastRisk = Number.POSITIVE_INFINITY;
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    const mine = position.mine(suit);
    if (mine === 0) continue;
    const unseen = position.unseen(suit);
    const voids = position.voidsBehind(suit);
    const canLose = above(unseen, lowest(mine)) !== 0 && voids < 2;
    const lower = size(below(unseen, lowest(mine)));
    const risk = canLose
      ? (LEAD_MAY_WIN * lower) / size(unseen) +
        LEAD_PER_CARD_HELD * size(mine) -
        LEAD_PER_CARD_UNSEEN * size(unseen) +
        LEAD_PER_VOID * voids
      : SURE_TO_WIN;
    if (risk < leastRisk) {
      leastRisk = risk;
      // Of the cards that are as safe as the lowest, the highest.
      const asSafe = canLose ? below(mine, nth(unseen, lower)) : mine;
      best = codeFor(suit, highest(asSafe));
    }
  }
  return best;
}

/** The card most likely to win a trick later. */
function discard(position: Position): Code {
  let best = NO_CARD;
  let mostUrge = Number.NEGATIVE_INFINITY;
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    const mine = position.mine(suit);
    if (mine === 0) continue;
    const unseen = position.unseen(suit);
    const high = DISCARD_HIGH * size(below(unseen, highest(mine)));
    const unguarded = DISCARD_UNGUARDED * size(below(unseen, lowest(mine)));
    const urge = (high + unguarded) / (size(unseen) + 1) - DISCARD_PER_CARD_HELD * size(mine);
    if (urge > mostUrge) {
      mostUrge = urge;
      best = codeFor(suit, highest(mine));
    }
  }
  return best;
}

/** Rules of thumb for nullo: duck as high as possible, and win with the highest when one must. */
export const nulloPlayer: QuickPlayer = {
  follow(position: Position, ranks: Ranks): number {
    const ducks = ranks & ~winnersAmong(position, position.led, ranks);
    if (ducks !== 0) return highest(ducks);
    if (position.playsLast() || position.voidsBehind(position.led) > 0) return highest(ranks);
    const lastCanDuck = below(position.unseen(position.led), lowest(ranks)) !== 0;
    return lastCanDuck ? highest(ranks) : lowest(ranks);
  },

  leadOrDiscard(position: Position): Code {
    return position.placed === 0 ? lead(position) : discard(position);
  },
};
