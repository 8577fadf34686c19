import { at } from '../cards/at.ts';
import type { BotLevel } from '../engine/bot.ts';
import type { Action, Choice, GameTypes, Setup } from '../engine/game.ts';
import { applyAction, beginDeal, type Match, openDeal, startMatch } from '../engine/match.ts';
import { accept, type Result, refuse, unwrap } from '../engine/refusal.ts';
import type { Seat } from '../engine/seats.ts';
import { GAMES, type GameId } from '../games/list.ts';

export interface Player {
  readonly name: string;
  /** Null for a person. */
  readonly bot: BotLevel | null;
}

/** What is agreed before the first deal. */
export interface TableTerms {
  readonly game: GameId;
  readonly rules: GameTypes['rules'];
  readonly players: readonly Player[];
  /** Rules out undo, even for one person among bots. */
  readonly online?: true;
  /** Ends the match after just so many deals, whatever the rules and the totals say. */
  readonly dealCount?: number;
  /** Of a deal of the day, as `YYYY-MM-DD`. */
  readonly day?: string;
  /** The person had these set deals before, so this try does not count. */
  readonly again?: true;
  /** So many events were there before the player sat down, and cannot be undone. */
  readonly givenEvents?: number;
}

/** A table is its terms and these events. Even an undo is an event, so a log only ever grows. */
export type TableEvent =
  | { readonly type: 'deal'; readonly setup: Setup }
  | { readonly type: 'action'; readonly action: Action }
  | { readonly type: 'undo'; readonly seat: Seat };

export interface TableState {
  readonly terms: TableTerms;
  readonly match: Match;
  /** How many events have happened. */
  readonly sequence: number;
  readonly lastEvent: TableEvent | null;
  /** The number of each seat's next decision. It never repeats, so a double tap is told apart. */
  readonly decisions: readonly number[];
  /** The match before each decision that a solo player made in this deal. */
  readonly undoPoints: readonly Match[];
  /** True once an undo has been used. */
  readonly assisted: boolean;
}

/** Takes nothing from `choice` but its cards. */
export function actionEvent(seat: Seat, choice: Choice): TableEvent {
  const action = 'card' in choice ? { seat, card: choice.card } : { seat, cards: choice.cards };
  return { type: 'action', action };
}

export function emptyTable(terms: TableTerms): TableState {
  const game = GAMES[terms.game];
  return {
    terms,
    match: { ...startMatch(game, terms.rules), dealCount: terms.dealCount },
    sequence: 0,
    lastEvent: null,
    decisions: terms.players.map(() => 0),
    undoPoints: [],
    assisted: false,
  };
}

function playsSolo({ players, online }: TableTerms, seat: Seat): boolean {
  return !online && players.every(({ bot }, other) => (bot === null) === (other === seat));
}

/** Only a person alone against bots may undo, and only within the deal. */
export function canUndo({ terms, match, undoPoints }: TableState, seat: Seat): boolean {
  return playsSolo(terms, seat) && undoPoints.length > 0 && openDeal(match) !== null;
}

function countDecision({ decisions }: TableState, seat: Seat): number[] {
  return decisions.with(seat, at(decisions, seat) + 1);
}

function afterAction(state: TableState, action: Action): Result<TableState> {
  const applied = applyAction(state.match, action);
  if (!applied.ok) return applied;
  const isGiven = state.sequence <= (state.terms.givenEvents ?? 0);
  const mayBeUndone = !isGiven && playsSolo(state.terms, action.seat);
  return accept({
    ...state,
    match: applied.value,
    decisions: countDecision(state, action.seat),
    undoPoints: mayBeUndone ? [...state.undoPoints, state.match] : state.undoPoints,
  });
}

function afterUndo(state: TableState, seat: Seat): Result<TableState> {
  if (!canUndo(state, seat)) return refuse('nothing-to-undo', 'There is nothing to undo');
  return accept({
    ...state,
    match: at(state.undoPoints, -1),
    decisions: countDecision(state, seat),
    undoPoints: state.undoPoints.slice(0, -1),
    assisted: true,
  });
}

export function applyEvent(before: TableState, event: TableEvent): Result<TableState> {
  const state = { ...before, sequence: before.sequence + 1, lastEvent: event };
  switch (event.type) {
    case 'deal':
      return accept({ ...state, match: beginDeal(state.match, event.setup), undoPoints: [] });
    case 'action':
      return afterAction(state, event.action);
    case 'undo':
      return afterUndo(state, event.seat);
  }
}

/** Throws if the log is damaged. */
export function replayEvents(terms: TableTerms, events: readonly TableEvent[]): TableState {
  return events.reduce((state, event) => unwrap(applyEvent(state, event)), emptyTable(terms));
}
