// What an online table does without being asked.
import type { Random } from '../cards/random.ts';
import { needsDeal, seatsToAct } from '../engine/match.ts';
import type { Proposal } from '../table/journal.ts';
import { type BotTurn, botTurn, isDecided, routineEvent } from '../table/own-event.ts';
import { actionEvent } from '../table/state.ts';
import { clubResultOf } from './club-result.ts';
import type { Happening } from './events.ts';
import type { HallHost } from './host.ts';
import { startPlay } from './lobby.ts';
import { botsOf, isFree, isOver, type Room } from './room.ts';

function startsByItself(room: Room): boolean {
  return !room.table && !room.lobby && !room.chairs.some(isFree);
}

function awaitsFiling(room: Room): boolean {
  return room.club !== null && room.filing === 'pending' && isOver(room);
}

/** True while the next step is the server's. */
export function isDue(room: Room): boolean {
  if (!room.table) return startsByItself(room);
  const { match } = room.table;
  const bots = botsOf(room);
  const botMustAct = seatsToAct(match).some((seat) => bots[seat]);
  return botMustAct || needsDeal(match) || isDecided(match) || awaitsFiling(room);
}

/** A step that waits for nothing. */
export function routineStep(room: Room, random: Random): Happening | null {
  if (!room.table) return startsByItself(room) ? startPlay(room, 'medium') : null;
  const event = routineEvent(room.table.match, random);
  return event && { type: 'match', event };
}

async function botStep(
  room: Room,
  { level, request }: BotTurn,
  host: HallHost,
): Promise<Proposal<Room, Happening>> {
  const { seat } = request;
  const event = actionEvent(seat, await host.think(level, request));
  return (latest) => {
    // Another server may have moved meanwhile, or the person may have come back.
    const isSameDecision = latest.table?.decisions[seat] === room.table?.decisions[seat];
    return isSameDecision && botsOf(latest)[seat] ? { type: 'match', event, byBot: true } : null;
  };
}

export async function ownStep(
  id: string,
  room: Room,
  host: HallHost,
): Promise<Proposal<Room, Happening> | null> {
  if (!isDue(room)) return null;
  if (room.club && awaitsFiling(room)) {
    const filing = await host.file(room.club, id, clubResultOf(room));
    return (latest) => (awaitsFiling(latest) ? { type: 'file', filing } : null);
  }
  const match = room.table?.match;
  const turn = match && !isDecided(match) ? botTurn(match, botsOf(room)) : null;
  return turn ? botStep(room, turn, host) : (latest) => routineStep(latest, host.random);
}
