import { at } from '../../../cards/at.ts';
import { sortCards, without } from '../../../cards/card.ts';
import type { Random } from '../../../cards/random.ts';
import { applyPlay, refuseOutOfTurn, refuseUnheld } from '../../../engine/actions.ts';
import { dealPack } from '../../../engine/dealing.ts';
import type { Action, Game, Scores, Turn } from '../../../engine/game.ts';
import { accept, type Result, refuse, refuseByRule } from '../../../engine/refusal.ts';
import { allSeats, type Seat, sumBySeat } from '../../../engine/seats.ts';
import { nextPlayer, PLAIN_RANKING } from '../../../engine/trick.ts';
import {
  HAND_SIZE,
  type HeartsDeal,
  type HeartsOutcome,
  type HeartsSetup,
  type HeartsTypes,
  type HeartsView,
  SEATS,
} from './deal.ts';
import { OPENING_LEAD, REASONS, ruleAgainst } from './legal.ts';
import { HEARTS_OPTIONS, type HeartsRules } from './options.ts';
import { giverTo, PASS_DIRECTIONS, PASS_SIZE, passOfDeal } from './pass.ts';
import { heartsPoints, moonShooter, nothingAtStake, takingsOf } from './scoring.ts';

function shuffle(previous: HeartsSetup | null, random: Random): HeartsSetup {
  const pass = passOfDeal(previous ? PASS_DIRECTIONS.indexOf(previous.pass) + 1 : 0);
  return { pass, hands: dealPack(SEATS, HAND_SIZE, random).hands };
}

function start(rules: HeartsRules, setup: HeartsSetup): HeartsDeal {
  const passes = allSeats(SEATS).map(() => null);
  return { rules, setup, hands: setup.hands.map(sortCards), passes, plays: [] };
}

function isPassing(deal: HeartsDeal): boolean {
  return deal.setup.pass !== 'none' && deal.passes.includes(null);
}

function toAct(deal: HeartsDeal): Seat[] {
  if (isPassing(deal)) return allSeats(SEATS).filter((seat) => deal.passes[seat] === null);
  if (deal.plays.length === 0) return [deal.hands.findIndex((hand) => hand.includes(OPENING_LEAD))];
  if (deal.plays.length === SEATS * HAND_SIZE) return [];
  return [nextPlayer(deal.plays, SEATS, PLAIN_RANKING)];
}

function publicView({ rules, setup, plays }: HeartsDeal): HeartsView {
  const nothingPrivate = { seat: 0, hand: [], passed: null, received: null };
  return { game: 'hearts', rules, pass: setup.pass, plays, ...nothingPrivate };
}

function view(deal: HeartsDeal, seat: Seat): HeartsView {
  return {
    ...publicView(deal),
    seat,
    hand: at(deal.hands, seat),
    passed: at(deal.passes, seat),
    received: isPassing(deal) ? null : at(deal.passes, giverTo(seat, deal.setup.pass)),
  };
}

function turn(seen: HeartsView): Turn {
  if (seen.pass !== 'none' && seen.passed === null) return { ask: 'pass', legal: seen.hand };
  return { ask: 'play', legal: seen.hand.filter((card) => ruleAgainst(seen, card) === null) };
}

function handOverPasses(deal: HeartsDeal): HeartsDeal {
  const hands = deal.hands.map((hand, seat) => {
    const received = deal.passes[giverTo(seat, deal.setup.pass)] ?? [];
    return sortCards([...hand, ...received]);
  });
  return { ...deal, hands };
}

function applyPass(deal: HeartsDeal, action: Action): Result<HeartsDeal> {
  if (!('cards' in action)) return refuse('bad-action', 'Three cards must be passed now');
  const { seat, cards } = action;
  const hand = at(deal.hands, seat);
  const unheld = refuseUnheld(seat, hand, cards);
  if (unheld) return unheld;
  if (cards.length !== PASS_SIZE) {
    const message = `Seat ${seat} must pass ${PASS_SIZE} cards, not ${cards.length}`;
    return refuseByRule('wrong-pass-size', message);
  }

  const next: HeartsDeal = {
    ...deal,
    hands: deal.hands.with(seat, without(hand, cards)),
    passes: deal.passes.with(seat, sortCards(cards)),
  };
  return accept(isPassing(next) ? next : handOverPasses(next));
}

function apply(deal: HeartsDeal, action: Action): Result<HeartsDeal> {
  const outOfTurn = refuseOutOfTurn(action.seat, toAct(deal));
  if (outOfTurn) return outOfTurn;
  if (isPassing(deal)) return applyPass(deal, action);
  return applyPlay(deal, action, (card) => ruleAgainst(view(deal, action.seat), card), REASONS);
}

function outcome(deal: HeartsDeal): HeartsOutcome {
  const takings = takingsOf(deal.plays);
  const points = heartsPoints(deal.rules, takings);
  return { points, pass: deal.setup.pass, moon: moonShooter(takings) };
}

/** Looks at every deal, as totals can sink below the target again while a tie is played off. */
function reachedEnd(rules: HeartsRules, scores: Scores): boolean {
  return scores.some((points, index) => {
    const totals = sumBySeat(scores.slice(0, index + 1), points.length);
    return Math.max(...totals) >= rules.target;
  });
}

export const heartsGame: Game<HeartsTypes> = {
  id: 'hearts',
  seats: SEATS,
  handSize: HAND_SIZE,
  lowestWins: true,
  options: HEARTS_OPTIONS,
  shuffle,
  start,
  toAct,
  turn,
  apply,
  view,
  publicView,
  ranking: () => PLAIN_RANKING,
  ruleAgainst,
  isDecided: (deal) => nothingAtStake(deal.rules, takingsOf(deal.plays)),
  outcome,
  reachedEnd,
  dealsLeft: () => null,
};
