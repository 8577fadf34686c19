// What people ask of a table before play starts. Each gives the event, or null if all is so already.
import { LIMITS } from '../../club/result.ts';
import type { Level } from '../../engine/bot.ts';
import type { GameTypes } from '../../engine/game.ts';
import { parseRules } from '../../engine/options.ts';
import type { Seat } from '../../engine/seats.ts';
import { GAMES, type GameId } from '../../games/list.ts';
import { nameKey } from '../../input/names.ts';
import { type SeatWish, type TableCommands, TableError } from '../protocol.ts';
import { assertBelowLimit, assertLobby } from './access.ts';
import type { Arrangement, Chair, UntimedEvent } from './log.ts';
import { FREE_CHAIR, isFree, type OnlineTable, seatOf } from './online-table.ts';

const BOT_NAMES = ['Idun', 'Odin', 'Loke', 'Sif', 'Balder', 'Frigg', 'Njord', 'Skade'];

/** A second Anna is "Anna 2", as a club's result cannot name anyone twice. */
function distinctName(name: string, taken: readonly (string | null)[]): string {
  const keys = taken.map((other) => nameKey(other ?? ''));
  let distinct = name;
  for (let count = 2; keys.includes(nameKey(distinct)); count++) {
    const letters = [...name];
    while (`${letters.join('')} ${count}`.length > LIMITS.nameLength) letters.pop();
    distinct = `${letters.join('').trim()} ${count}`;
  }
  return distinct;
}

function namesAt({ chairs }: OnlineTable): (string | null)[] {
  return chairs.map(({ name }) => name);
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

export function chairFor(wish: SeatWish): Chair {
  return wish === 'human' ? FREE_CHAIR : { ...FREE_CHAIR, bot: wish };
}

export function seatNamed({ chairs }: OnlineTable, name: string): Seat {
  const seat = chairs.findIndex(
    (chair) => chair.tokenHash !== null && nameKey(chair.name ?? '') === nameKey(name),
  );
  if (seat < 0) throw new TableError('conflict', 'Nobody of that name sits at the table');
  return seat;
}

export function sitDown(state: OnlineTable, name: string, tokenHash: string): UntimedEvent | null {
  if (seatOf(state, tokenHash) !== null) return null;
  const seat = state.chairs.findIndex(isFree);
  if (seat < 0) throw new TableError('table-full', 'No seat is free');
  const chair = { name: distinctName(name, namesAt(state)), bot: null, tokenHash };
  return arranged(state, { chairs: state.chairs.with(seat, chair) });
}

export function freeSeat(state: OnlineTable, seat: Seat): UntimedEvent {
  assertLobby(state);
  return arranged(state, { chairs: state.chairs.with(seat, FREE_CHAIR) });
}

function reseated(state: OnlineTable, wishes: readonly (SeatWish | { name: string })[]): Chair[] {
  assertSeatCount(state.game, wishes);
  const chairs = wishes.map((wish) =>
    typeof wish === 'string'
      ? chairFor(wish)
      : (state.chairs[seatNamed(state, wish.name)] as Chair),
  );
  const seatedOnce = (person: Chair): boolean =>
    chairs.filter((chair) => chair === person).length === 1;
  if (state.chairs.filter(({ tokenHash }) => tokenHash !== null).every(seatedOnce)) return chairs;
  throw new TableError('conflict', 'The seats must name everyone who has sat down, once');
}

export function setTerms(
  state: OnlineTable,
  { rules, seats }: TableCommands['terms'][0],
): UntimedEvent {
  assertLobby(state);
  return arranged(state, {
    rules: rules === undefined ? state.rules : checkedRules(state.game, rules),
    chairs: seats === undefined ? state.chairs : reseated(state, seats),
  });
}

/** No bot gets the name of a player, or of a member of the club. */
export function startPlay(state: OnlineTable, level: Level): UntimedEvent | null {
  if (state.table) return null;
  const taken = [...namesAt(state), ...(state.club?.names ?? [])];
  const chairs = state.chairs.map((chair): Chair => {
    if (chair.tokenHash !== null) return chair;
    const unused = BOT_NAMES.find((name) => distinctName(name, taken) === name);
    const name = chair.name ?? unused ?? distinctName('Bot', taken);
    taken.push(name);
    return { name, bot: chair.bot ?? level, tokenHash: null };
  });
  return { type: 'start', chairs };
}
