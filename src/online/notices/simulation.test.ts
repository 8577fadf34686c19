// Slow tables and their rematches through weeks, on servers that crash and lose messages.

import { expect, it } from 'vitest';
import { PACK } from '../../cards/card.ts';
import { DAY_MS } from '../../input/time.ts';
import { checkedRules } from '../service/lobby.ts';
import { isOver, replayOnlineEvents, seatOf } from '../service/online-table.ts';
import { CLUB } from '../service/testing/calm.ts';
import { insist } from '../service/testing/phone.ts';
import { World } from '../service/testing/world.ts';
import { Post, Relative } from './testing/family.ts';

const WORLDS = 6;
const TABLES_A_WORLD = 6;
const HOUR_MS = DAY_MS / 24;
const YEAR_MS = 365 * DAY_MS;

async function gather(world, post, number) {
  const game = number % 2 ? 'sproyte' : 'hearts';
  const rules = checkedRules(game, game === 'sproyte' ? { rounds: 1 } : { target: 1 });
  const seats = ['human', 'human', number % 3 ? 'human' : 'easy'];
  if (game === 'hearts') seats.push('human');
  const terms = { game, rules, seats, lobby: false, pace: 'slow' };
  const { id: table, hostToken } = (await insist(world, (s) => s.create(terms, CLUB))).value;
  const relatives = [];
  for (const person of seats.filter((seat) => seat === 'human').keys()) {
    const caller = { table, token: `token ${person} at ${number}` };
    await insist(world, (s) => s.sit({ table }, { name: `Person ${person}`, token: caller.token }));
    await post.subscribe(caller);
    if (person === 1) await insist(world, (service) => service.setForced(caller, true));
    relatives.push(new Relative(world, post, caller));
  }
  return { table, hostToken, relatives, lostPhone: null };
}

/** The host gives the first person a new link, by way of the first table. */
async function replacePhone(world, post, family) {
  const [relative] = family.relatives;
  const lost = relative.caller.token;
  const [host, token] = [{ table: family.table, token: family.hostToken }, `new ${lost}`];
  await insist(world, (service) => service.reissue(host, { name: 'Person 0', token }));
  family.lostPhone = { endpoint: lost, since: world.time };
  relative.caller = { ...relative.caller, token };
  await post.subscribe(relative.caller);
}

const stateOf = (world, table) => replayOnlineEvents(world.eventsOf(table));

function tablesOf(world, { table }) {
  const { rematch } = stateOf(world, table);
  return rematch ? [table, rematch] : [table];
}

async function liveThrough(world, post, families) {
  const isFiled = (table) => stateOf(world, table).filing === 'filed';
  const isDone = (family) => tablesOf(world, family).filter(isFiled).length === 2;
  while (!families.every(isDone) && world.time < YEAR_MS) {
    let isAwake = true;
    const sweeping = (async () => {
      while (isAwake) await Promise.all([post.sweep(), world.wait(1000)]);
    })();
    await world.wait(10_000);
    for (const family of families) {
      if (!family.lostPhone && world.happens('lost phone', 1)) {
        await replacePhone(world, post, family);
      }
    }
    const visits = families.flatMap(({ table, relatives }) =>
      relatives.map((relative) => relative.lookIn(table)),
    );
    await Promise.all(visits);
    await world.wait(10_000);
    isAwake = false;
    await sweeping;
    world.leap(world.random.below(6 * HOUR_MS));
  }
}

/** Each call of a bot, with since when the person had been awaited, read from the log alone. */
function standInsOf(events) {
  return events.flatMap((call, place) => {
    if (call.type !== 'stand-in') return [];
    const before = events.slice(0, place);
    const { table, chairs } = replayOnlineEvents(before);
    const isAsked = (length) => {
      const { match, decisions } = replayOnlineEvents(before.slice(0, length)).table;
      const deal = match.deals.at(-1);
      const isSame = decisions[call.seat] === table.decisions[call.seat];
      return isSame && deal !== undefined && match.game.toAct(deal).includes(call.seat);
    };
    let length = place;
    while (isAsked(length - 1)) length--;
    return { at: call.at, since: before[length - 1].at, tokenHash: chairs[call.seat].tokenHash };
  });
}

function checkTable(world, post, table) {
  const events = world.eventsOf(table);
  const delivered = post.delivered.filter(({ message }) => message.table === table);
  for (const { at, since, tokenHash } of standInsOf(events)) {
    world.happens('stand-in', 100);
    expect(at - since).toBeGreaterThanOrEqual(3 * DAY_MS);
    const isWarning = (each) =>
      world.hashOf(each.endpoint) === tokenHash &&
      each.message.title.startsWith('The others are waiting') &&
      each.at >= since + 2 * DAY_MS &&
      each.at < at;
    expect(delivered.some(isWarning)).toBe(true);
  }

  const { chairs, table: played } = replayOnlineEvents(events);
  const byBot = (seat) => events.filter(({ byBot, event }) => byBot && event.action.seat === seat);
  const withBots = chairs.some((_, seat) => byBot(seat).length > played.decisions[seat] / 4);
  for (const result of world.filings.get(table)) expect(!!result.withBots).toBe(withBots);
}

function checkNotices(world, post, families) {
  const seen = new Set();
  for (const { endpoint, message, state, lookedMs, isRecordLost } of post.delivered) {
    const seat = seatOf(state, world.hashOf(endpoint));
    const wait = state.waits.find((each) => each.seat === seat);
    const words = `${message.title} ${message.body}`.split(/\W+/);
    expect(PACK.filter((card) => words.includes(card))).toEqual([]);
    expect(lookedMs).toBe(0);
    // A move or a new link may be stored in the instant between the last look and the send.
    if (!wait && !isOver(state)) continue;
    const notice = [endpoint, message.table, wait?.decision, wait?.since, message.title].join();
    expect(seen.has(notice), notice).toBe(false);
    if (!isRecordLost) seen.add(notice);
    world.happens(message.title.match(/^(Your turn|It is still|The others|The match)/)[0], 100);
  }
  // Crashes excuse some from the check above, but far from all.
  expect(seen.size).toBeGreaterThan(0.75 * post.delivered.length);
  for (const { endpoint, since } of families.flatMap(({ lostPhone }) => lostPhone ?? [])) {
    const isLate = (each) => each.endpoint === endpoint && each.at > since + 1000;
    expect(post.delivered.filter(isLate)).toEqual([]);
  }
}

it.each(Array.from({ length: WORLDS }, (_, seed) => seed))(
  'tells each of a turn once, and replaces nobody unwarned, in world %i',
  async (seed) => {
    const world = new World(seed, 1 + (seed % 3));
    const post = new Post(world);
    const numbers = Array.from({ length: TABLES_A_WORLD }, (_, number) => number);
    let families = null;
    void world.keepCrashing();
    const living = Promise.all(numbers.map((number) => gather(world, post, number))).then(
      async (gathered) => {
        await liveThrough(world, post, gathered);
        families = gathered;
      },
    );
    await Promise.race([living, world.runUntil(() => families, 2 * YEAR_MS)]);

    expect(world.faults).toEqual([]);
    expect(world.time).toBeGreaterThan(7 * DAY_MS);
    expect(world.time).toBeLessThan(YEAR_MS);
    const tables = families.flatMap((family) => tablesOf(world, family));
    for (const table of tables) checkTable(world, post, table);
    checkNotices(world, post, families);
    const trouble = ['crash', 'lost commit', 'failed push', 'lost phone', 'stand-in'];
    const notices = ['Your turn', 'It is still', 'The others', 'The match'];
    expect(Object.keys(world.mishaps)).toEqual(expect.arrayContaining([...trouble, ...notices]));
  },
);
