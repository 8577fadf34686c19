import { NOBODY, type Seat } from '../../../engine/seats.ts';
import { type Code, codeFor, NO_CARD, SUIT_COUNT } from '../../../search/codes.ts';
import type { Position, QuickPlayer } from '../../../search/position.ts';
import {
  above,
  avoiding,
  below,
  has,
  highest,
  lowest,
  only,
  type Ranks,
  size,
} from '../../../search/ranks.ts';
import { discardForMoon, followForMoon, leadForMoon, moonIsOn, moonThreatens } from './moon.ts';
import {
  DIAMONDS,
  HEARTS,
  type HeartsForm,
  hasQueen,
  heartsIn,
  JACK,
  JACK_CARD,
  jackAtLarge,
  mayLeadHearts,
  moonIsOpen,
  OPENING_CARD,
  pointsIn,
  QUEEN,
  QUEEN_CARD,
  SPADES,
  winningRank,
} from './position.ts';
import { safestDiscard } from './shed.ts';

// What speaks against a lead, on one scale.
const SURE_TO_WIN = 1000;
const MAY_WIN = 100;
const MAY_WIN_PER_VOID = 50;
const PER_CARD_HELD = 35;
const SMOKES_OUT_QUEEN = 75;
const BARES_HIGH_SPADE = 40;
const BARES_QUEEN = 130;
const MAY_WIN_QUEEN = 400;

/** Low spades hunt the queen, but they are also the guards of one's own high spades. */
function spadeRisk(position: Position, rank: number): number {
  const mine = position.mine(SPADES);
  const unseen = position.unseen(SPADES);
  if (rank === QUEEN) return below(unseen, QUEEN) === 0 && unseen !== 0 ? -MAY_WIN : MAY_WIN_QUEEN;
  if (has(mine, QUEEN)) return BARES_QUEEN;
  if (!has(unseen, QUEEN)) return 0;
  if (rank > QUEEN) return MAY_WIN_QUEEN;
  return above(mine, QUEEN) === 0 ? -SMOKES_OUT_QUEEN : BARES_HIGH_SPADE;
}

function riskOfLead(position: Position, suit: number, rank: number): number {
  const unseen = position.unseen(suit);
  if (above(unseen, rank) === 0) {
    return SURE_TO_WIN - size(unseen) + (codeFor(suit, rank) === QUEEN_CARD ? MAY_WIN_QUEEN : 0);
  }
  const shareBelow = size(below(unseen, rank)) / size(unseen);
  const costOfWin = MAY_WIN + MAY_WIN_PER_VOID * position.voidsBehind(suit);
  const risk = shareBelow * costOfWin + PER_CARD_HELD * size(position.mine(suit));
  return suit === SPADES ? risk + spadeRisk(position, rank) : risk;
}

/** The low card that is surest to lose the trick, from a short suit if there is a choice. */
function safestLead(position: Position, form: HeartsForm): Code {
  const jackCounts = jackAtLarge(position, form);
  const holdsJack = jackCounts && has(position.mine(DIAMONDS), JACK);
  if (holdsJack && above(position.unseen(DIAMONDS), JACK) === 0) return JACK_CARD;

  let best = NO_CARD;
  let leastRisk = Number.POSITIVE_INFINITY;
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    let ranks = position.mine(suit);
    if (ranks === 0 || (suit === HEARTS && !mayLeadHearts(position, form))) continue;
    if (suit === DIAMONDS && holdsJack) ranks = avoiding(ranks, only(JACK));
    const card = codeFor(suit, lowest(ranks));
    const givesJack = holdsJack && card === JACK_CARD;
    const risk = riskOfLead(position, suit, lowest(ranks)) + (givesJack ? MAY_WIN_QUEEN : 0);
    if (risk < leastRisk) {
      leastRisk = risk;
      best = card;
    }
  }
  return best;
}

/** With this many cards of a suit unseen, it is worth the risk that someone cannot follow. */
const FRESH_SUIT = 4;
const FRESH_SUIT_WITH_QUEEN_ABOUT = 6;

/** True when, having played to this trick, the seat will hold a lead that can lose. */
function hasExit(position: Position): boolean {
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    const mine = position.mine(suit);
    if (size(mine) <= Number(suit === position.led)) continue;
    const unseen = position.unseen(suit);
    if (2 * size(above(unseen, lowest(mine))) > size(unseen)) return true;
  }
  return false;
}

/** True when a high card can be shed now, as the trick is unlikely to cost anything. */
function isFreeTrick(position: Position, form: HeartsForm): boolean {
  const { led } = position;
  if (position.pot !== 0 || led === HEARTS) return false;
  if (position.tricksDone === 0 && !form.rules.pointsOnFirstTrick) return true;
  if (position.playsLast()) return hasExit(position);
  if (position.voidsBehind(led) > 0) return false;
  const queenAbout = has(position.unseen(SPADES), QUEEN);
  const fresh = queenAbout ? FRESH_SUIT_WITH_QUEEN_ABOUT : FRESH_SUIT;
  return size(position.unseen(led)) >= fresh && hasExit(position);
}

/** The cards that are not to be spent without need: the queen, what may catch her, the jack. */
function reserved(position: Position, form: HeartsForm): Ranks {
  if (position.led === DIAMONDS) return jackAtLarge(position, form) ? only(JACK) : 0;
  if (position.led !== SPADES) return 0;
  const queenMayFall = !position.playsLast() && has(position.unseen(SPADES), QUEEN);
  const catchers = above(position.mine(SPADES), Math.max(QUEEN, winningRank(position)));
  return queenMayFall ? catchers : only(QUEEN);
}

function jackWouldWin(position: Position, form: HeartsForm, winners: Ranks): boolean {
  if (position.led !== DIAMONDS || !form.rules.jackOfDiamonds || !has(winners, JACK)) return false;
  if (hasQueen(position.pot)) return false;
  return position.playsLast() || above(position.unseen(DIAMONDS), JACK) === 0;
}

/** The jack is worth taking, and so are a few hearts if they stop a moon. */
function isWorthWinning(position: Position): boolean {
  if (pointsIn(position.pot) < 0) return true;
  return heartsIn(position.pot) > 0 && !hasQueen(position.pot) && moonThreatens(position);
}

/** Ducks as high as it can, and sheds a high card when the trick is free or lost anyway. */
function safestFollow(position: Position, form: HeartsForm, ranks: Ranks): number {
  const toBeat = winningRank(position);
  if (position.led === SPADES && has(below(ranks, toBeat), QUEEN)) return QUEEN;
  if (jackWouldWin(position, form, above(ranks, toBeat))) return JACK;

  const spare = avoiding(ranks, reserved(position, form));
  if (highest(spare) > toBeat && isWorthWinning(position)) return highest(spare);
  if (lowest(spare) < toBeat && moonThreatens(position)) return lowest(spare);
  if (isFreeTrick(position, form)) return highest(spare);
  const ducks = below(hasQueen(position.pot) ? ranks : spare, toBeat);
  if (ducks !== 0) return highest(ducks);

  const mayBeOvertaken = above(position.unseen(position.led), lowest(spare)) !== 0;
  return !position.playsLast() && mayBeOvertaken ? lowest(spare) : highest(spare);
}

/**
 * Rules of thumb: the medium level, and every seat in a rollout.
 * They look only at the hand of the seat to play, and at what all have seen.
 */
export class ClubPlayer implements QuickPlayer {
  /** A seat that goes for the moon whatever it holds, for as long as the moon is open. */
  shooter: Seat = NOBODY;
  private readonly form: HeartsForm;

  constructor(form: HeartsForm) {
    this.form = form;
  }

  follow(position: Position, ranks: Ranks): number {
    if (size(ranks) === 1) return lowest(ranks);
    if (this.shoots(position)) return followForMoon(position, ranks);
    return safestFollow(position, this.form, ranks);
  }

  leadOrDiscard(position: Position): Code {
    const { form } = this;
    if (position.placed > 0) {
      return this.shoots(position) ? discardForMoon(position, form) : safestDiscard(position, form);
    }
    if (position.tricksDone === 0) return OPENING_CARD;
    return this.shoots(position) ? leadForMoon(position, form) : safestLead(position, form);
  }

  private shoots(position: Position): boolean {
    return position.turn === this.shooter ? moonIsOpen(position, this.shooter) : moonIsOn(position);
  }
}
