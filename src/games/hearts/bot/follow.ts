import { SUIT_COUNT } from '../../../search/codes.ts';
import type { Position } from '../../../search/position.ts';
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
import { moonThreatens } from './moon.ts';
import {
  DIAMONDS,
  HEARTS,
  type HeartsForm,
  hasQueen,
  heartsIn,
  JACK,
  jackAtLarge,
  pointsIn,
  QUEEN,
  SPADES,
  winningRank,
} from './position.ts';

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
export function safestFollow(position: Position, form: HeartsForm, ranks: Ranks): number {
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
