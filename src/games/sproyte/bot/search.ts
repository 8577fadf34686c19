import { shuffled } from '../../../cards/random.ts';
import type { Request } from '../../../engine/game.ts';
import { type Seat, seatAfter } from '../../../engine/seats.ts';
import { type Code, SUIT_COUNT, suitIn } from '../../../search/codes.ts';
import type { Dice } from '../../../search/dice.ts';
import { distinctPlays } from '../../../search/known.ts';
import { ASIDE, Position, type QuickPlayer } from '../../../search/position.ts';
import { type Budget, bestMove } from '../../../search/race.ts';
import { HAND_SIZE, SEATS, type SproyteTypes } from '../rules/deal.ts';
import { allowanceOf, exchangeOrder } from '../rules/exchange.ts';
import { discardsByThumb, worstFirst } from './exchange.ts';
import { goalOf } from './goal.ts';
import { layoutsFor } from './knowledge.ts';
import { nulloPlayer } from './nullo-player.ts';
import { legalCards, type SproyteForm, scoreInto, seenBy, sproyteForm } from './position.ts';
import { takingPlayer } from './taking-player.ts';

type SproyteRequest = Request<SproyteTypes>;

export function clubPlayer(form: SproyteForm): QuickPlayer {
  return form.nullo ? nulloPlayer : takingPlayer;
}

export function limitOf({ seat, dealer, exchanged }: SproyteRequest): number {
  return allowanceOf(seat, dealer, exchanged).limit;
}

/** Returns a function that plays a position out, and gives its worth to the asking seat. */
function rollouts(request: SproyteRequest, form: SproyteForm): (position: Position) => number {
  const player = clubPlayer(form);
  const points = new Float64Array(SEATS);
  const goal = goalOf(request);
  return (position) => {
    position.playOut(player);
    scoreInto(points, position, form);
    return goal(points);
  };
}

export function searchPlay(request: SproyteRequest, dice: Dice, budget: Budget): Code {
  const form = sproyteForm(request.rules, request.cut);
  const known = seenBy(request);
  const layouts = layoutsFor(request, form, known);
  const favourite = known.choiceOf(clubPlayer(form));
  if (!layouts.exist()) return favourite;
  const layout = new Position(form);
  const position = new Position(form);
  const playOut = rollouts(request, form);

  function nextLayout(): void {
    layout.copyFrom(known);
    layouts.dealInto(layout, dice);
  }
  function resultOf(card: Code): number {
    position.copyFrom(layout);
    position.play(card);
    return playOut(position);
  }
  const moves = distinctPlays(known, legalCards(known), favourite);
  return bestMove({ moves, nextLayout, resultOf }, budget);
}

/** Any number of the worst cards, also with one suit spared or one suit thrown first. */
function exchangesToTry(known: Position, form: SproyteForm, limit: number): Code[][] {
  const worst = worstFirst(known, form, known.turn);
  const orders = [worst];
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    const inSuit = worst.filter((card) => suitIn(card) === suit);
    const rest = worst.filter((card) => suitIn(card) !== suit);
    orders.push([...rest, ...inSuit], [...inSuit, ...rest]);
  }
  for (const spared of worst) orders.push(worst.filter((card) => card !== spared));

  const exchanges = [discardsByThumb(known, form, known.turn, limit)];
  for (const order of orders) {
    for (let count = 0; count <= limit; count++) exchanges.push(order.slice(0, count));
  }
  const distinct = new Map(exchanges.map((cards) => [cards.toSorted().join(), cards]));
  return [...distinct.values()];
}

/** Draws from `stock`, starting at `top`. The discards go aside, unseen by the others. */
function exchange(
  position: Position,
  seat: Seat,
  discards: readonly Code[],
  stock: readonly Code[],
  top: number,
): void {
  for (let index = 0; index < discards.length; index++) {
    position.move(discards[index] as Code, seat, ASIDE);
    position.move(stock[top + index] as Code, ASIDE, seat);
  }
}

export function searchExchange(request: SproyteRequest, dice: Dice, budget: Budget): Code[] {
  const { seat, dealer, exchanged } = request;
  const form = sproyteForm(request.rules, request.cut);
  const known = seenBy(request);
  const hidden = known.handOf(ASIDE);
  const others = exchangeOrder(dealer).filter((other) => other !== seat);
  const layout = new Position(form);
  const position = new Position(form);
  const playOut = rollouts(request, form);
  let stock: Code[] = [];
  /** For each seat that is yet to exchange, all that it would like to throw. */
  let wishes: { other: Seat; cards: Code[] }[] = [];

  function nextLayout(): void {
    layout.copyFrom(known);
    stock = shuffled(hidden, dice);
    wishes = [];
    for (const other of others) {
      for (const card of stock.splice(0, HAND_SIZE)) layout.move(card, ASIDE, other);
      const count = exchanged[other] ?? null;
      if (count === null) {
        wishes.push({ other, cards: discardsByThumb(layout, form, other, HAND_SIZE) });
      } else {
        const discards = worstFirst(layout, form, other).slice(0, count);
        exchange(layout, other, discards, stock.splice(0, count), 0);
      }
    }
  }

  function resultOf(discards: Code[]): number {
    position.copyFrom(layout);
    exchange(position, seat, discards, stock, 0);
    const counts = exchanged.with(seat, discards.length);
    // The others draw from the bottom, so that each candidate meets much the same hands.
    let bottom = stock.length;
    for (const { other, cards } of wishes) {
      const thrown = cards.slice(0, allowanceOf(other, dealer, counts).limit);
      counts[other] = thrown.length;
      bottom -= thrown.length;
      exchange(position, other, thrown, stock, bottom);
    }
    position.turn = seatAfter(dealer, 1, SEATS);
    return playOut(position);
  }
  const moves = exchangesToTry(known, form, limitOf(request));
  return bestMove({ moves, nextLayout, resultOf }, budget);
}
