import { type Code, codeFor, NO_CARD, NO_SUIT, SUIT_COUNT } from '../../../search/codes.ts';
import type { Position, QuickPlayer } from '../../../search/position.ts';
import { above, below, highest, lowest, type Ranks, size } from '../../../search/ranks.ts';
import { winnersAmong } from './position.ts';

// What speaks for leading a suit, on one scale.
const LEAD_MASTER = 5;
const LEAD_PER_CARD_HELD = 6;
const LEAD_PER_CARD_UNSEEN = 4;
const LEAD_NOBODY_FOLLOWS = 100;
const LEAD_TRUMP = 28;

// What speaks for discarding a suit's lowest card, on one scale.
const DISCARD_PER_HIGHER_CARD = 6;
const DISCARD_PER_CARD_HELD = 1;
const DISCARD_GUARD = 42;
const DISCARD_TRUMP = 1000;

/** How many unseen cards beat this one. With none, it is a master. */
function higherThan(position: Position, suit: number, rank: number): number {
  return size(above(position.unseen(suit), rank));
}

function urgeToLead(position: Position, suit: number): number {
  const mine = position.mine(suit);
  let urge = LEAD_PER_CARD_HELD * size(mine) - LEAD_PER_CARD_UNSEEN * size(position.unseen(suit));
  if (higherThan(position, suit, highest(mine)) === 0) urge += LEAD_MASTER;
  if (suit === position.trump) return urge - LEAD_TRUMP;
  return position.voidsBehind(suit) === 2 ? urge + LEAD_NOBODY_FOLLOWS : urge;
}

/** From a long suit: its master if it has one, the top of a sequence, or else a low card. */
function lead(position: Position): Code {
  let best = 0;
  let mostUrge = Number.NEGATIVE_INFINITY;
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    if (position.mine(suit) === 0) continue;
    const urge = urgeToLead(position, suit);
    if (urge > mostUrge) {
      mostUrge = urge;
      best = suit;
    }
  }
  const mine = position.mine(best);
  const unseen = position.unseen(best);
  if (higherThan(position, best, highest(mine)) === 0) return codeFor(best, highest(mine));
  const lower = below(unseen, highest(mine));
  const isSequence = lower === 0 || size(above(mine, highest(lower))) > 1;
  return codeFor(best, isSequence ? highest(mine) : lowest(mine));
}

/** The card least likely to win a trick, or to guard one that will. */
function discard(position: Position): Code {
  let best = NO_CARD;
  let mostUrge = Number.NEGATIVE_INFINITY;
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    const mine = position.mine(suit);
    if (mine === 0) continue;
    let urge =
      DISCARD_PER_HIGHER_CARD * higherThan(position, suit, lowest(mine)) -
      DISCARD_PER_CARD_HELD * size(mine);
    if (higherThan(position, suit, highest(mine)) === size(mine) - 1) urge -= DISCARD_GUARD;
    if (suit === position.trump) urge -= DISCARD_TRUMP;
    if (urge > mostUrge) {
      mostUrge = urge;
      best = codeFor(suit, lowest(mine));
    }
  }
  return best;
}

/** Rules of thumb for trumf and grand: set up a long suit, win cheaply, and ruff when one can. */
export const takingPlayer: QuickPlayer = {
  follow(position: Position, ranks: Ranks): number {
    return lowest(winnersAmong(position, position.led, ranks) || ranks);
  },

  leadOrDiscard(position: Position): Code {
    if (position.placed === 0) return lead(position);
    const { trump } = position;
    const ruffs = trump === NO_SUIT ? 0 : winnersAmong(position, trump, position.mine(trump));
    return ruffs === 0 ? discard(position) : codeFor(trump, lowest(ruffs));
  },
};
