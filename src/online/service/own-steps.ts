// What an online table does without being asked.
import type { Random } from '../../cards/random.ts';
import { needsDeal } from '../../engine/match.ts';
import type { Proposal } from '../../table/journal.ts';
import { type BotTurn, botTurn, isDecided, routineEvent } from '../../table/own-event.ts';
import { actionEvent } from '../../table/state.ts';
import { isFree, isPerson } from './chairs.ts';
import { clubResultOf } from './club-result.ts';
import type { EvenPace } from './even-pace.ts';
import { startPlay } from './lobby.ts';
import type { ServiceHost, UntimedEvent } from './log.ts';
import { botsOf, isBotsAlone, isClosed, isOver, type OnlineTable } from './online-table.ts';
import type { SpareTime } from './spare-time.ts';
import { forcedCard, nextWarning, waitsForPeople } from './waiting.ts';

/** What the tables of one server work with. */
export interface Workplace extends ServiceHost {
  readonly evenPace: EvenPace;
  readonly spareTime: SpareTime;
}

function startsByItself(state: OnlineTable): boolean {
  return !state.table && !state.lobby && !state.chairs.some(isFree) && !isClosed(state);
}

function awaitsFiling(state: OnlineTable): boolean {
  return state.club !== null && state.filing === 'pending' && isOver(state);
}

function hasStepNow(state: OnlineTable): boolean {
  if (!state.table) return startsByItself(state);
  const isOwnTurn = waitsForPeople(state).length < state.waits.length;
  return isOwnTurn || needsDeal(state.table.match) || awaitsFiling(state);
}

/** When the server has its next step to take, unless a person acts first. */
export function dueAt(state: OnlineTable): number | null {
  return hasStepNow(state) ? state.lastEvent.at : (nextWarning(state)?.at ?? null);
}

function dueWarning(state: OnlineTable, now: number): UntimedEvent | null {
  const warning = nextWarning(state);
  return warning && warning.at <= now ? { type: 'warn', seat: warning.seat } : null;
}

export function isDue(state: OnlineTable, now: number): boolean {
  return hasStepNow(state) || dueWarning(state, now) !== null;
}

function forcedStep(state: OnlineTable): UntimedEvent | null {
  for (const { seat } of state.waits) {
    const card = forcedCard(state, seat);
    if (card) return { type: 'match', event: actionEvent(seat, { card }) };
  }
  return null;
}

/** A step that waits for nothing. */
export function routineStep(state: OnlineTable, random: Random): UntimedEvent | null {
  if (!state.table) return startsByItself(state) ? startPlay(state, 'medium') : null;
  const event = routineEvent(state.table.match, random);
  return event ? { type: 'match', event } : forcedStep(state);
}

async function botStep(
  state: OnlineTable,
  { level, request }: BotTurn,
  host: Workplace,
): Promise<Proposal<OnlineTable, UntimedEvent>> {
  const { seat } = request;
  const isTimedByPeople = state.pace === 'live' && state.chairs.some(isPerson);
  const thinker: Pick<ServiceHost, 'think'> = isTimedByPeople ? host.evenPace : host;
  const isHurried = isBotsAlone(state) && host.spareTime.isShort;
  const event = actionEvent(seat, await thinker.think(level, request, isHurried));
  return (latest) => {
    // Another server may have moved meanwhile, or the person may have come back.
    const isSameDecision = latest.table?.decisions[seat] === state.table?.decisions[seat];
    return isSameDecision && botsOf(latest)[seat] ? { type: 'match', event, byBot: true } : null;
  };
}

export async function ownStep(
  id: string,
  state: OnlineTable,
  host: Workplace,
): Promise<Proposal<OnlineTable, UntimedEvent> | null> {
  if (!isDue(state, host.now())) return null;
  if (state.club && awaitsFiling(state)) {
    const filing = await host.file(state.club, id, clubResultOf(state));
    return (latest) => (awaitsFiling(latest) ? { type: 'file', filing } : null);
  }
  const match = state.table?.match;
  const turn = match && !isDecided(match) ? botTurn(match, botsOf(state)) : null;
  if (turn) return botStep(state, turn, host);
  return (latest) => routineStep(latest, host.random) ?? dueWarning(latest, host.now());
}
