import type { Seat } from '../../../engine/seats.ts';
import { type Code, codeFor, NO_CARD, SUIT_COUNT } from '../../../search/codes.ts';
import type { Position } from '../../../search/position.ts';
import { above, below, except, has, highest, lowest, size } from '../../../search/ranks.ts';
import { PASS_SIZE } from '../rules/pass.ts';
import { moonThreatens } from './moon.ts';
import {
  DIAMONDS,
  HEARTS,
  type HeartsForm,
  JACK,
  jackAtLarge,
  moonIsOpen,
  pointsBarred,
  QUEEN,
  QUEEN_CARD,
  SPADES,
} from './position.ts';

// What speaks for discarding a suit's highest card, on one scale.
const DISCARD_HIGH = 36;
const DISCARD_UNGUARDED = 60;
const DISCARD_PER_CARD_HELD = 7;
const DISCARD_HEART = 15;
const DISCARD_QUEEN_CATCHER = 30;
const DISCARD_SPADE_GUARD = 40;
const KEEP = 500;

// What speaks for passing a card, on one scale.
const PASS_PER_RANK = 10;
const PASS_PER_LOWEST_RANK = 7;
const PASS_PER_CARD_HELD = 18;
const PASS_HEART = 9;
const PASS_QUEEN = 220;
const PASS_QUEEN_CATCHER = 250;
const PASS_PER_SPADE_GUARD = 50;

function urgeToDiscard(position: Position, suit: number, rank: number): number {
  const mine = position.mine(suit);
  const unseen = position.unseen(suit);
  if (unseen === 0) return -DISCARD_HIGH;
  const high = DISCARD_HIGH * size(below(unseen, rank));
  const unguarded = DISCARD_UNGUARDED * size(below(unseen, lowest(mine)));
  const urge = (high + unguarded) / size(unseen) - DISCARD_PER_CARD_HELD * size(mine);
  if (suit === HEARTS) return urge + DISCARD_HEART;
  if (suit !== SPADES || !has(mine | unseen, QUEEN)) return urge;
  return rank > QUEEN ? urge + DISCARD_QUEEN_CATCHER : urge - DISCARD_SPADE_GUARD;
}

/** The queen if it may, or else the card most likely to win an unwanted trick later. */
export function safestDiscard(position: Position, form: HeartsForm): Code {
  const barred = pointsBarred(position, form);
  if (!barred && has(position.mine(SPADES), QUEEN)) return QUEEN_CARD;
  const threatened = moonThreatens(position);
  const feedsMoon = threatened && moonIsOpen(position, position.winningSeat());

  let best = NO_CARD;
  let mostUrge = Number.NEGATIVE_INFINITY;
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    const ranks = suit === SPADES ? except(position.mine(suit), QUEEN) : position.mine(suit);
    if (ranks === 0 || (suit === HEARTS && barred)) continue;
    // High cards are what stops a moon.
    const rank = feedsMoon ? lowest(ranks) : highest(ranks);
    let urge = feedsMoon ? -rank : urgeToDiscard(position, suit, rank);
    if (suit === HEARTS && threatened) urge += feedsMoon ? -DISCARD_HEART : KEEP;
    if (suit === DIAMONDS && rank >= JACK && jackAtLarge(position, form)) {
      urge -= rank === JACK ? KEEP : DISCARD_HIGH;
    }
    if (urge > mostUrge) {
      mostUrge = urge;
      best = codeFor(suit, rank);
    }
  }
  return best;
}

/** `ranks` is all that the seat holds in the suit. */
export function urgeToPass(form: HeartsForm, suit: number, ranks: number, rank: number): number {
  if (suit === SPADES) {
    if (rank < QUEEN) return rank - KEEP;
    const guards = PASS_PER_SPADE_GUARD * size(below(ranks, QUEEN));
    return (rank === QUEEN ? PASS_QUEEN : PASS_QUEEN_CATCHER) - guards;
  }
  if (suit === DIAMONDS && rank >= JACK && form.rules.jackOfDiamonds) return -rank;
  const height = PASS_PER_RANK * rank + PASS_PER_LOWEST_RANK * lowest(ranks);
  return height - PASS_PER_CARD_HELD * size(ranks) + (suit === HEARTS ? PASS_HEART : 0);
}

export function worstCard(position: Position, form: HeartsForm, seat: Seat): Code {
  let worst = NO_CARD;
  let mostUrge = Number.NEGATIVE_INFINITY;
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    const ranks = position.held(seat, suit);
    for (let rest = ranks; rest !== 0; rest = above(rest, lowest(rest))) {
      const urge = urgeToPass(form, suit, ranks, lowest(rest));
      if (urge > mostUrge) {
        mostUrge = urge;
        worst = codeFor(suit, lowest(rest));
      }
    }
  }
  return worst;
}

/** Takes out of the hand its unguarded high spades, then high cards from short suits. */
export function takePass(position: Position, form: HeartsForm, seat: Seat): Code[] {
  const pass: Code[] = [];
  while (pass.length < PASS_SIZE) {
    const card = worstCard(position, form, seat);
    position.takeFrom(seat, card);
    pass.push(card);
  }
  return pass;
}
