import { seatAfter } from '../../../engine/seats.ts';
import { handHolder } from '../../../search/known.ts';
import { Layouts } from '../../../search/layouts.ts';
import { type Holders, Odds } from '../../../search/odds.ts';
import { ASIDE, type Position } from '../../../search/position.ts';
import { HAND_SIZE, SEATS, type SproyteView } from '../rules/deal.ts';
import { stockLeft } from '../rules/exchange.ts';
import { shareWorse } from './exchange.ts';
import type { SproyteForm } from './position.ts';

/** How far the others are trusted to have thrown their worst cards, and not just any. */
const TRUST = 0.95;

/** The chance that at least `count` of a hand's other cards are worse than one of them. */
function chanceNotAmongWorst(worse: number, count: number): number {
  const others = HAND_SIZE - 1;
  let exactly = 1;
  for (let card = 0; card < others; card++) exactly *= 1 - worse;
  let fewer = 0;
  for (let found = 0; found < count; found++) {
    fewer += exactly;
    exactly *= ((others - found) / (found + 1)) * (worse / (1 - worse));
  }
  return 1 - fewer;
}

/** The two other hands, and the cards out of play. */
export function holdersAround(view: SproyteView, form: SproyteForm, known: Position): Holders {
  const left = handHolder(seatAfter(view.seat, 1, SEATS), form, view.plays);
  const right = handHolder(seatAfter(view.seat, 2, SEATS), form, view.plays);
  return [left, right, { seat: ASIDE, room: known.handOf(ASIDE).length - left.room - right.room }];
}

/**
 * Layouts for the play. An unseen card is in another hand if it was dealt there and kept, or
 * drawn; it is out of play if it was thrown, or never left the stock.
 */
export function layoutsFor(view: SproyteView, form: SproyteForm, known: Position): Layouts {
  const holders = holdersAround(view, form, known);
  const odds = new Odds();
  for (const card of known.handOf(ASIDE)) {
    let outOfPlay = stockLeft(view.exchanged);
    for (const { seat } of holders.slice(0, 2)) {
      const drawn = view.exchanged[seat] ?? 0;
      const keptByChoice = HAND_SIZE * chanceNotAmongWorst(shareWorse(form, card), drawn);
      const kept = TRUST * keptByChoice + (1 - TRUST) * (HAND_SIZE - drawn);
      odds.scale(seat, card, kept + drawn);
      outOfPlay += HAND_SIZE - kept;
    }
    odds.scale(ASIDE, card, outOfPlay);
  }
  odds.ruleOutVoids(known);
  return new Layouts(known, holders, odds);
}
