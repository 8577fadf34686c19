import { type Code, codeFor, NO_CARD, SUIT_COUNT } from '../../../search/codes.ts';
import type { Position } from '../../../search/position.ts';
import { above, avoiding, below, has, lowest, only, size } from '../../../search/ranks.ts';
import {
  DIAMONDS,
  HEARTS,
  type HeartsForm,
  JACK,
  JACK_CARD,
  jackAtLarge,
  mayLeadHearts,
  QUEEN,
  QUEEN_CARD,
  SPADES,
} from './position.ts';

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
export function safestLead(position: Position, form: HeartsForm): Code {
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
