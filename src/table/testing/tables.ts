import { seededRandom } from '../../cards/random.ts';
import { defaultRules } from '../../engine/options.ts';
import { allSeats } from '../../engine/seats.ts';
import { chooseMove } from '../../games/bots/bundled.ts';
import { GAMES } from '../../games/list.ts';
import { snapshotOf } from '../snapshot.ts';
import { memoryLog, Table } from '../table.ts';

export function termsOf(game, { rules = {}, people = [0] } = {}) {
  const players = allSeats(GAMES[game].seats).map((seat) => ({
    name: `Seat ${seat}`,
    bot: people.includes(seat) ? null : 'random',
  }));
  return { game, rules: { ...defaultRules(GAMES[game].options), ...rules }, players };
}

export function seededBots(seed) {
  const random = seededRandom(seed, 'bots');
  return async (level, request) => chooseMove(level, request, random);
}

/** A dealt table, and every state that it has announced. */
export async function openTable(terms, { seed = 1, log = memoryLog() } = {}) {
  const states = [];
  const table = await Table.open(terms, {
    log,
    random: seededRandom(seed),
    think: seededBots(seed),
    changed: (state) => states.push(state),
  });
  await table.advance();
  return { table, states, log };
}

export function firstChoice({ ask, legal }) {
  return ask === 'play' ? { card: legal[0] } : { cards: legal.slice(0, 3) };
}

export async function move(table, seat = 0) {
  const { turn, decision } = snapshotOf(table.state, seat);
  const result = await table.act(seat, decision, firstChoice(turn));
  await table.advance();
  return result;
}

export async function playToEnd(table) {
  while (!snapshotOf(table.state, 0).winners) await move(table);
}
