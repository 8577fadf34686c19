import { seatAfter } from '../../../engine/seats.ts';
import { PLAIN_RANKING } from '../../../engine/trick.ts';
import { type Code, rankIn, suitIn } from '../../../search/codes.ts';
import { encodeAll, handHolder, knownPosition } from '../../../search/known.ts';
import { Layouts } from '../../../search/layouts.ts';
import { type Holder, type Holders, Odds } from '../../../search/odds.ts';
import type { Position } from '../../../search/position.ts';
import { ALL_RANKS, above, below, except } from '../../../search/ranks.ts';
import { type HeartsView, SEATS } from '../rules/deal.ts';
import { receiverOf } from '../rules/pass.ts';
import {
  CLUBS,
  DIAMONDS,
  HEARTS,
  type HeartsForm,
  heartsOpen,
  QUEEN,
  QUEEN_CARD,
  SPADES,
  winningRank,
} from './position.ts';

// Habits are only hints: other players need not share them.
const KEPT_THE_QUEEN = 0.15;
const DUCKED_LOWER_THAN_NEEDED = 0.5;

/** What the rules prove about the hand that plays a card. */
function noteProof(odds: Odds, position: Position, form: HeartsForm, card: Code): void {
  const leadsUnopenedHeart =
    position.placed === 0 && suitIn(card) === HEARTS && !heartsOpen(position, form);
  const isPenalty = suitIn(card) === HEARTS || card === QUEEN_CARD;
  const breaksFirstTrick = isPenalty && position.tricksDone === 0 && !form.rules.pointsOnFirstTrick;
  if (!leadsUnopenedHeart && !breaksFirstTrick) return;

  const seat = position.turn;
  odds.scaleRanks(seat, CLUBS, ALL_RANKS, 0);
  odds.scaleRanks(seat, DIAMONDS, ALL_RANKS, 0);
  odds.scaleRanks(seat, SPADES, leadsUnopenedHeart ? ALL_RANKS : except(ALL_RANKS, QUEEN), 0);
}

/** What most players would have done, had they held other cards. */
function noteHabit(odds: Odds, position: Position, card: Code): void {
  if (position.placed === 0 || position.tricksDone === 0) return;
  const { turn, led } = position;
  const toBeat = winningRank(position);
  const follows = suitIn(card) === led;
  const couldDropQueen = follows ? led === SPADES && toBeat > QUEEN : true;
  if (couldDropQueen) odds.scale(turn, QUEEN_CARD, KEPT_THE_QUEEN);
  if (follows) {
    const betterDucks = below(above(ALL_RANKS, rankIn(card)), toBeat);
    odds.scaleRanks(turn, led, betterDucks, DUCKED_LOWER_THAN_NEEDED);
  }
}

export interface Beliefs {
  readonly known: Position;
  readonly layouts: Layouts;
}

interface Certainties {
  readonly known: Position;
  readonly holders: Holders;
  readonly odds: Odds;
}

/** What the rules and the pass prove. `watch` is shown each play just before it is made. */
export function certaintiesOf(
  view: HeartsView,
  form: HeartsForm,
  watch: (odds: Odds, position: Position, card: Code) => void,
): Certainties {
  const odds = new Odds();
  const known = knownPosition(form, PLAIN_RANKING, view, (position, card) => {
    noteProof(odds, position, form, card);
    watch(odds, position, card);
  });
  odds.ruleOutVoids(known);

  const holder = (steps: number): Holder =>
    handHolder(seatAfter(view.seat, steps, SEATS), form, view.plays);
  const holders = [holder(1), holder(2), holder(3)] as const;
  const receiver = receiverOf(view.seat, view.pass);
  for (const card of encodeAll(view.passed ?? [], PLAIN_RANKING)) odds.pin(card, receiver);
  return { known, holders, odds };
}

export function knowledgeOf(view: HeartsView, form: HeartsForm): Beliefs {
  const { known, holders, odds } = certaintiesOf(view, form, noteHabit);
  return { known, layouts: new Layouts(known, holders, odds) };
}
