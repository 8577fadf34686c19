import { expect, it } from 'vitest';
import { totalsOf } from '../../engine/match.ts';
import { checkedRules } from './lobby.ts';
import { replayOnlineEvents } from './online-table.ts';
import { CLUB } from './testing/calm.ts';
import { insist, Phone } from './testing/phone.ts';
import { World } from './testing/world.ts';

const WORLDS = 20;
const TABLES_A_WORLD = 100;
const HOUR_MS = 3_600_000;

/** Mostly matches of one deal, as most can go wrong at a table's start and end. */
function termsOf(number) {
  const game = number % 5 === 0 ? 'sproyte' : 'hearts';
  const rules = game === 'sproyte' ? { rounds: 1 } : { target: number % 10 === 1 ? 20 : 1 };
  const seats = ['human', 'human', number % 2 ? 'human' : 'easy', number % 3 ? 'easy' : 'human'];
  if (game === 'sproyte') seats.pop();
  return { game, rules: checkedRules(game, rules), seats, lobby: false };
}

async function gather(world, number) {
  const terms = termsOf(number);
  const table = (await insist(world, (service) => service.create(terms, CLUB))).value.id;
  const people = terms.seats.filter((seat) => seat === 'human');
  const phones = await Promise.all(
    people.map(async (_, person) => {
      const token = `token ${person} at ${number}`;
      await insist(world, (service) => service.sit({ table }, { name: 'Anna', token }));
      return new Phone(world, { table, token });
    }),
  );
  const spectators = number % 4 === 0 ? [new Phone(world, { table, token: null })] : [];
  return { table, phones: [...phones, ...spectators] };
}

function checkTable(world, { table, phones }) {
  const events = world.eventsOf(table);
  const state = replayOnlineEvents(events);
  const totals = totalsOf(state.table.match);
  for (const { guest, acknowledged, refusals } of phones) {
    const { seat, sequence, snapshot } = guest.view;
    expect([sequence, snapshot.totals]).toEqual([events.length, totals]);
    const stored = events.filter(({ id, event }) => id && event.action.seat === seat);
    const choices = new Map(stored.map(({ id, event }) => [id, event.action]));
    expect(choices.size).toBe(stored.length);
    const isLost = ({ id, card, cards }) =>
      `${choices.get(id)?.card ?? choices.get(id)?.cards}` !== `${card ?? cards}`;
    expect([...acknowledged.values()].filter(isLost)).toEqual([]);
    const isUnjust = ([id, code]) => code !== 'stale-decision' || choices.has(id);
    expect([...refusals].filter(isUnjust)).toEqual([]);
  }
  for (const result of world.filings.get(table)) expect(result.totals).toEqual(totals);
  if (state.counts['stand-in']) world.happens('stand-in', 100);
}

it.each(Array.from({ length: WORLDS }, (_, seed) => seed))(
  'loses and doubles nothing, and all agree in the end, in world %i',
  async (seed) => {
    const world = new World(seed, 1 + (seed % 3));
    const tables = [];
    for (let number = 0; number < TABLES_A_WORLD; number++) {
      void gather(world, number).then((table) => tables.push(table));
    }
    void world.keepCrashing();
    const hasEnded = ({ table, phones }) =>
      phones.every(
        ({ guest: { view } }) =>
          view?.club.filing === 'filed' && view.sequence === world.logs.get(table).length,
      );
    const haveAllEnded = () => tables.length === TABLES_A_WORLD && tables.every(hasEnded);
    await world.runUntil(haveAllEnded, HOUR_MS);

    expect(world.faults).toEqual([]);
    expect(haveAllEnded()).toBe(true);
    for (const table of tables) checkTable(world, table);
    const mustHaveHappened = ['crash', 'lost commit', 'lost reply', 'doubled request', 'stand-in'];
    expect(Object.keys(world.mishaps)).toEqual(expect.arrayContaining(mustHaveHappened));
  },
);
