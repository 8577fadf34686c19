import { at } from '../../../cards/at.ts';
import { type Card, PACK, sortCards, without } from '../../../cards/card.ts';
import { pick, type Random } from '../../../cards/random.ts';
import { applyPlay, refuseOutOfTurn, refuseUnheld } from '../../../engine/actions.ts';
import { dealPack } from '../../../engine/dealing.ts';
import type { Action, Game, Scores, Turn } from '../../../engine/game.ts';
import { accept, type Result, refuse, refuseByRule } from '../../../engine/refusal.ts';
import { allSeats, type Seat, seatAfter } from '../../../engine/seats.ts';
import { FOLLOW_SUIT, failsToFollow, nextPlayer, suitLed } from '../../../engine/trick.ts';
import {
  type Exchange,
  type ExchangeCounts,
  HAND_SIZE,
  SEATS,
  type SproyteDeal,
  type SproyteOutcome,
  type SproyteSetup,
  type SproyteTypes,
  type SproyteView,
  STOCK_SIZE,
} from './deal.ts';
import { allowanceOf, exchangeOrder, stockLeft } from './exchange.ts';
import { modeOf, rankingOf, trumpOf } from './mode.ts';
import { SPROYTE_OPTIONS, type SproyteRules } from './options.ts';
import { sproytePoints, tricksWon } from './scoring.ts';

const DEALS_IN_ROUND = SEATS;

function shuffle(previous: SproyteSetup | null, random: Random): SproyteSetup {
  const dealer = previous ? seatAfter(previous.dealer, 1, SEATS) : random.below(SEATS);
  const cut = pick(PACK, random);
  const { hands, rest } = dealPack(SEATS, HAND_SIZE, random);
  return { dealer, cut, hands, stock: rest };
}

function start(rules: SproyteRules, setup: SproyteSetup): SproyteDeal {
  return { rules, setup, hands: setup.hands.map(sortCards), exchanges: [], plays: [] };
}

function exchangeOf(deal: SproyteDeal, seat: Seat): Exchange | undefined {
  return deal.exchanges.find((exchange) => exchange.seat === seat);
}

function exchangeCounts(deal: SproyteDeal): ExchangeCounts {
  return allSeats(SEATS).map((seat) => exchangeOf(deal, seat)?.discards.length ?? null);
}

function isExchanging(deal: SproyteDeal): boolean {
  return deal.exchanges.length < SEATS;
}

function toAct(deal: SproyteDeal): Seat[] {
  const order = exchangeOrder(deal.setup.dealer);
  if (isExchanging(deal)) return [at(order, deal.exchanges.length)];
  if (deal.plays.length === 0) return [at(order, 0)];
  if (deal.plays.length === SEATS * HAND_SIZE) return [];
  return [nextPlayer(deal.plays, SEATS, rankingOf(deal.rules, deal.setup.cut))];
}

function publicView(deal: SproyteDeal): SproyteView {
  return {
    game: 'sproyte',
    rules: deal.rules,
    seat: 0,
    dealer: deal.setup.dealer,
    cut: deal.setup.cut,
    hand: [],
    exchanged: exchangeCounts(deal),
    discards: [],
    drawn: [],
    plays: deal.plays,
  };
}

function view(deal: SproyteDeal, seat: Seat): SproyteView {
  const own = exchangeOf(deal, seat);
  return {
    ...publicView(deal),
    seat,
    hand: at(deal.hands, seat),
    discards: own?.discards ?? [],
    drawn: own?.drawn ?? [],
  };
}

function ruleAgainst({ hand, plays }: SproyteView, card: Card): 'must-follow-suit' | null {
  return failsToFollow(card, hand, suitLed(plays, SEATS)) ? 'must-follow-suit' : null;
}

function turn(seen: SproyteView): Turn {
  if (seen.exchanged[seen.seat] === null) {
    const { limit } = allowanceOf(seen.seat, seen.dealer, seen.exchanged);
    return { ask: 'exchange', legal: seen.hand, limit };
  }
  return { ask: 'play', legal: seen.hand.filter((card) => ruleAgainst(seen, card) === null) };
}

function applyExchange(deal: SproyteDeal, action: Action): Result<SproyteDeal> {
  if (!('cards' in action)) return refuse('bad-action', 'A list of cards must be exchanged now');
  const { seat, cards } = action;
  const hand = at(deal.hands, seat);
  const unheld = refuseUnheld(seat, hand, cards);
  if (unheld) return unheld;
  const counts = exchangeCounts(deal);
  const { limit } = allowanceOf(seat, deal.setup.dealer, counts);
  if (cards.length > limit) {
    const message = `Seat ${seat} may exchange up to ${limit} cards, not ${cards.length}`;
    return refuseByRule('too-many-discards', message);
  }

  const top = STOCK_SIZE - stockLeft(counts);
  const drawn = sortCards(deal.setup.stock.slice(top, top + cards.length));
  return accept({
    ...deal,
    hands: deal.hands.with(seat, sortCards([...without(hand, cards), ...drawn])),
    exchanges: [...deal.exchanges, { seat, discards: sortCards(cards), drawn }],
  });
}

function apply(deal: SproyteDeal, action: Action): Result<SproyteDeal> {
  const outOfTurn = refuseOutOfTurn(action.seat, toAct(deal));
  if (outOfTurn) return outOfTurn;
  if (isExchanging(deal)) return applyExchange(deal, action);
  return applyPlay(deal, action, (card) => ruleAgainst(view(deal, action.seat), card), FOLLOW_SUIT);
}

function outcome(deal: SproyteDeal): SproyteOutcome {
  const { cut, dealer } = deal.setup;
  const mode = modeOf(cut);
  const tricks = tricksWon(deal.plays, rankingOf(deal.rules, cut));
  const counts = exchangeCounts(deal);
  return {
    points: sproytePoints(deal.rules, mode, tricks),
    mode,
    trump: trumpOf(cut),
    limits: exchangeOrder(dealer).map((seat) => allowanceOf(seat, dealer, counts).limit),
    tricks,
  };
}

function reachedEnd(rules: SproyteRules, scores: Scores): boolean {
  return scores.length >= rules.rounds * DEALS_IN_ROUND && scores.length % DEALS_IN_ROUND === 0;
}

/** While a tie is played off, the match is taken to end with the present round. */
function dealsLeft(rules: SproyteRules, dealsPlayed: number): number {
  const presentRound = Math.floor(dealsPlayed / DEALS_IN_ROUND) + 1;
  return Math.max(rules.rounds, presentRound) * DEALS_IN_ROUND - dealsPlayed - 1;
}

export const sproyteGame: Game<SproyteTypes> = {
  id: 'sproyte',
  seats: SEATS,
  handSize: HAND_SIZE,
  lowestWins: false,
  options: SPROYTE_OPTIONS,
  shuffle,
  start,
  toAct,
  turn,
  apply,
  view,
  publicView,
  ranking: ({ rules, cut }) => rankingOf(rules, cut),
  ruleAgainst,
  isDecided: () => false,
  outcome,
  reachedEnd,
  dealsLeft,
};
