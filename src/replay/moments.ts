// A finished deal at each step. Nothing in it is secret any more, so this runs outside the worker.
import { at } from '../cards/at.ts';
import { shotMoon } from '../coach/decisions.ts';
import type { MatchStanding, PastDecision } from '../coach/types.ts';
import type { BotLevel } from '../engine/bot.ts';
import { seatsToAct } from '../engine/match.ts';
import { unwrap } from '../engine/refusal.ts';
import { allSeats, type Seat } from '../engine/seats.ts';
import { GAMES } from '../games/list.ts';
import { type Snapshot, snapshotOf } from '../table/snapshot.ts';
import {
  actionEvent,
  applyEvent,
  replayEvents,
  type TableEvent,
  type TableState,
  type TableTerms,
} from '../table/state.ts';
import type { Story } from './story.ts';

type Actions = Story['actions'];

export interface Moment {
  /** How many of the deal's actions have happened. */
  readonly done: number;
  /** What each seat knew. */
  readonly seen: readonly Snapshot[];
  /** What led here from the moment before. */
  readonly made: Actions;
  /** What leads to the next moment: one action, or the passes of all four. */
  readonly coming: Actions;
}

function eventsOf({ setup }: Story, actions: Actions): TableEvent[] {
  return [{ type: 'deal', setup }, ...actions.map((action) => actionEvent(action.seat, action))];
}

function seenBy(state: TableState, seat: Seat): Snapshot {
  const snapshot = snapshotOf(state, seat);
  if (!snapshot) throw new Error('The cards have not been dealt');
  return snapshot;
}

/** From the deal to the last card. What the players choose at the same time is one step. */
export function momentsOf(story: Story): Moment[] {
  const { game, rules, actions } = story;
  const seats = allSeats(GAMES[game].seats);
  const players = seats.map(() => ({ name: '', bot: null }));
  let state = replayEvents({ game, rules, players, dealCount: 1 }, eventsOf(story, []));
  const moments: Moment[] = [];
  for (let done = 0; ; ) {
    const coming = actions.slice(done, done + seatsToAct(state.match).length);
    const made = moments.at(-1)?.coming ?? [];
    moments.push({ done, made, coming, seen: seats.map((seat) => seenBy(state, seat)) });
    if (coming.length === 0) return moments;
    for (const action of coming) state = unwrap(applyEvent(state, { type: 'action', action }));
    done += coming.length;
  }
}

/** The place of the latest moment with no more than `done` actions behind it. */
export function stepAt(moments: readonly Moment[], done: number): number {
  return moments.findLastIndex((moment) => moment.done <= done);
}

/** The steps that a jump stops at: the deal, the first lead, and each full trick. */
export function landmarksOf(moments: readonly Moment[]): number[] {
  return [...moments.keys()].filter((step) => {
    const { seen, coming } = at(moments, step);
    const isSwapping = coming.some((action) => 'cards' in action);
    return step === 0 || (!isSwapping && at(seen, 0).view.plays.length % seen.length === 0);
  });
}

/** False once nothing that is left to play can change the points. */
export function canPlayOn({ seen, coming }: Moment): boolean {
  return coming.length > 0 && !at(seen, 0).decided;
}

/** What the seat decides at this step, if it has a choice that can change the points. */
export function decisionAt(
  moments: readonly Moment[],
  step: number,
  seat: Seat,
  standing: MatchStanding = {},
): PastDecision | null {
  const { seen, coming } = at(moments, step);
  const { view, turn } = at(seen, seat);
  const action = coming.find((each) => each.seat === seat);
  if (!action || !turn || turn.legal.length < 2) return null;
  const { seat: _, ...chosen } = action;
  const outcome = at(at(at(moments, -1).seen, seat).outcomes, 0);
  return { request: { ...view, ...turn, ...standing }, chosen, shotMoon: shotMoon(outcome, seat) };
}

export type NoDecision = 'over' | 'settled' | 'notToAct' | 'forced';

/** Why `decisionAt` has nothing for the seat. */
export function whyNoDecision(moment: Moment, seat: Seat): NoDecision {
  if (moment.coming.length === 0) return 'over';
  if (!canPlayOn(moment)) return 'settled';
  return moment.coming.some((action) => action.seat === seat) ? 'forced' : 'notToAct';
}

interface LineSeating {
  /** The person's. Bots take the others. */
  readonly seat: Seat;
  readonly names: readonly string[];
  readonly level: BotLevel;
}

/** The table for "Play from here". The others' passes stand, as they were made unseen. */
export function lineFrom(
  story: Story,
  { done, coming }: Moment,
  { seat, names, level }: LineSeating,
): { terms: TableTerms; events: TableEvent[] } {
  const players = names.map((name, other) => ({ name, bot: other === seat ? null : level }));
  const othersPasses = coming.length > 1 ? coming.filter((action) => action.seat !== seat) : [];
  return {
    terms: { game: story.game, rules: story.rules, players },
    events: eventsOf(story, [...story.actions.slice(0, done), ...othersPasses]),
  };
}
