// What people ask of a table before play starts. Each gives the event, or null if all is so already.
import { at } from '../../cards/at.ts';
import type { Level } from '../../engine/bot.ts';
import type { GameTypes } from '../../engine/game.ts';
import { parseRules } from '../../engine/options.ts';
import type { Seat } from '../../engine/seats.ts';
import { GAMES, type GameId } from '../../games/list.ts';
import { BOT_NAMES } from '../../words/faces.ts';
import { type SeatWish, type TableCommands, TableError } from '../protocol.ts';
import { assertBelowLimit, assertLobby } from './access.ts';
import {
  chairFor,
  distinctName,
  FREE_CHAIR,
  findSeat,
  isFree,
  isPerson,
  namesBeside,
  seatNamed,
  withHostAt,
} from './chairs.ts';
import type { Arrangement, Chair, UntimedEvent } from './log.ts';
import { isClosed, isOver, type OnlineTable, seatOf } from './online-table.ts';

export function isBotName(name: string): boolean {
  return BOT_NAMES.includes(name) || /^Bot( \d+)?$/.test(name);
}

/** True of a lobby that lacks nothing but its host's word. */
export function awaitsStart({ table, lobby, chairs }: OnlineTable): boolean {
  return !table && lobby && !chairs.some(isFree);
}

function arranged(state: OnlineTable, change: Partial<Arrangement>): UntimedEvent {
  assertBelowLimit(state, 'arrange');
  return { type: 'arrange', rules: state.rules, chairs: state.chairs, ...change };
}

export function checkedRules(id: GameId, given: unknown): GameTypes['rules'] {
  const game = GAMES[id];
  const rules = parseRules(game.options, given, 'refuse');
  if (!rules.ok) throw new TableError(rules.error.code, rules.error.message);
  return rules.value;
}

export function assertSeatCount(game: GameId, wishes: readonly unknown[]): void {
  const { seats } = GAMES[game];
  if (wishes.length === seats) return;
  throw new TableError('bad-request', `seats: ${game} has ${seats}, not ${wishes.length}`);
}

export interface Newcomer {
  readonly name: string;
  readonly tokenHash: string;
  readonly hosts: boolean;
}

/** In the first free seat or, in play, in a bot's seat that the host has offered. */
export function sitDown(state: OnlineTable, newcomer: Newcomer): UntimedEvent | null {
  const { name, tokenHash, hosts } = newcomer;
  if (tokenHash === state.hostHash) throw new TableError('conflict', 'The token is in use');
  if (seatOf(state, tokenHash) !== null) return null;
  if (isClosed(state)) throw new TableError('conflict', 'Everyone has left the table');
  const [offered = null] = isOver(state) ? [] : state.offered;
  const seat = findSeat(state.chairs, isFree) ?? offered;
  if (seat === null) throw new TableError('table-full', 'No seat is free');
  const chair = { name: distinctName(name, namesBeside(state.chairs, seat)), bot: null, tokenHash };
  if (state.table) return { type: 'join', seat, chair };
  const chairs = state.chairs.with(seat, chair);
  return arranged(state, { chairs: hosts ? withHostAt(chairs, seat) : chairs });
}

/** If its person hosts, the next one does from now on. With none left, the table is closed. */
export function freeSeat(state: OnlineTable, seat: Seat): UntimedEvent {
  assertLobby(state);
  const chairs = state.chairs.with(seat, FREE_CHAIR);
  if (!at(state.chairs, seat).hosts) return arranged(state, { chairs });
  const heir = findSeat(chairs, isPerson);
  return arranged(state, { chairs: withHostAt(chairs, heir), hostHash: null });
}

function reseated(state: OnlineTable, wishes: readonly (SeatWish | { name: string })[]): Chair[] {
  assertSeatCount(state.game, wishes);
  const chairs = wishes.map((wish) =>
    typeof wish === 'string'
      ? chairFor(wish)
      : at(state.chairs, seatNamed(state.chairs, wish.name)),
  );
  const seatedOnce = (person: Chair): boolean =>
    chairs.filter((chair) => chair === person).length === 1;
  if (state.chairs.filter(isPerson).every(seatedOnce)) return chairs;
  throw new TableError('conflict', 'The seats must name everyone who has sat down, once');
}

export function setTerms(
  state: OnlineTable,
  { rules, seats, pace = state.pace }: TableCommands['terms'][0],
): UntimedEvent {
  assertLobby(state);
  return arranged(state, {
    rules: rules === undefined ? state.rules : checkedRules(state.game, rules),
    chairs: seats === undefined ? state.chairs : reseated(state, seats),
    pace,
  });
}

/** No bot gets the name of a player, or of a member of the club. */
export function startPlay(state: OnlineTable, level: Level): UntimedEvent | null {
  if (state.table) return null;
  const taken = [...namesBeside(state.chairs, null), ...(state.club?.names ?? [])];
  const chairs = state.chairs.map((chair): Chair => {
    if (isPerson(chair)) return chair;
    const unused = BOT_NAMES.find((name) => distinctName(name, taken) === name);
    const name = chair.name ?? unused ?? distinctName('Bot', taken);
    taken.push(name);
    return { name, bot: chair.bot ?? level, tokenHash: null };
  });
  return { type: 'start', chairs };
}
