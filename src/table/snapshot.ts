import { at } from '../cards/at.ts';
import type { GameTypes, Turn } from '../engine/game.ts';
import { seatsToAct, totalsOf, winnersOf } from '../engine/match.ts';
import type { Seat } from '../engine/seats.ts';
import type { Play } from '../engine/trick.ts';
import { isDealDecided } from './decided.ts';
import { canUndo, type Player, type TableEvent, type TableState } from './state.ts';

/** An event as everyone may see it. A swap is a pass or an exchange. */
type Happening =
  | { readonly type: 'deal' }
  | ({ readonly type: 'play' } & Play)
  | { readonly type: 'swap'; readonly seat: Seat; readonly count: number }
  | { readonly type: 'undo' };

/** All that a screen is told, built field by field from what its seat may know. */
export interface Snapshot<T extends GameTypes = GameTypes> {
  readonly sequence: number;
  readonly happened: Happening;
  readonly players: readonly Player[];
  /** The deal shown, counted from 0. */
  readonly dealIndex: number;
  /** Only where the match has a set number of deals in place of the rules' own end. */
  readonly dealCount?: number | undefined;
  /** A spectator gets what everyone knows, as seen from seat 0 but with no hand. */
  readonly view: T['view'];
  readonly spectating: boolean;
  readonly handSizes: readonly number[];
  readonly toAct: readonly Seat[];
  /** Null unless this seat must act. */
  readonly turn: Turn | null;
  readonly decision: number;
  /** Nothing is at stake any more, so the table plays the rest of the deal by itself. */
  readonly decided: boolean;
  readonly outcomes: readonly T['outcome'][];
  readonly totals: readonly number[];
  readonly winners: readonly Seat[] | null;
  readonly canUndo: boolean;
  readonly assisted: boolean;
}

function happeningOf(event: TableEvent): Happening {
  if (event.type !== 'action') return { type: event.type };
  const { action } = event;
  if ('card' in action) return { type: 'play', seat: action.seat, card: action.card };
  return { type: 'swap', seat: action.seat, count: action.cards.length };
}

/** Null until the first deal. A spectator has no seat. */
export function snapshotOf(state: TableState, seat: Seat | null): Snapshot | null {
  const { match, lastEvent } = state;
  const deal = match.deals.at(-1);
  if (!deal || !lastEvent) return null;
  const spectating = seat === null;
  const view = spectating ? match.game.publicView(deal) : match.game.view(deal, seat);
  const toAct = seatsToAct(match);
  const decided = isDealDecided(match, deal);
  return {
    sequence: state.sequence,
    happened: happeningOf(lastEvent),
    players: state.terms.players,
    dealIndex: match.deals.length - 1,
    dealCount: match.dealCount,
    view,
    spectating,
    handSizes: deal.hands.map((hand) => hand.length),
    toAct,
    turn: !spectating && toAct.includes(seat) && !decided ? match.game.turn(view) : null,
    decision: spectating ? 0 : at(state.decisions, seat),
    decided,
    outcomes: match.outcomes,
    totals: totalsOf(match),
    winners: winnersOf(match),
    canUndo: !spectating && canUndo(state, seat) && !decided,
    assisted: state.assisted,
  };
}
