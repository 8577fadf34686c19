import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { DAY_MS } from '../../input/time.ts';
import { BEAT_MS } from '../protocol.ts';
import { CLUB, calmTable, NO_SCREEN, tableForTwo } from '../service/testing/calm.ts';
import { DEVICES_A_SEAT, LEASE_MS, MOST_TRIES, SENDS_AT_ONCE } from './limits.ts';
import { Notifier } from './notifier.ts';
import { subscribe, unsubscribe } from './subscribing.ts';
import { memoryStore } from './testing/memory-store.ts';

const SLOW = { pace: 'slow' };
const HOUR_MS = DAY_MS / 24;
const ONE_DEAL = { target: 1, tie: 'share' };
const TURN = 'Your turn, Anna';
const NEVER = new Promise(() => {});

const seatKey = ({ table, token }) => ({
  table,
  tokenHash: createHash('sha256').update(token).digest('hex'),
});

/** Anna's phone has subscribed, and she is to pass. Notifiers look only when they are told to. */
async function withNotices(making = tableForTwo({}, SLOW)) {
  const table = await making;
  const { world, service, finish, pass } = table;
  const rows = new Map();
  const memory = memoryStore((id) => world.eventsOf(id).length, rows);
  const calls = Object.entries(memory).map(([name, call]) => [
    name,
    async (...all) => call(...all),
  ]);
  const store = Object.fromEntries(calls);
  const post = { pushes: [], answer: () => ({ outcome: 'sent' }) };

  function newNotifier() {
    return new Notifier(service, {
      store,
      now: () => world.time,
      serviceOf: (endpoint) => endpoint.split('/')[0],
      async send(push) {
        post.pushes.push(push);
        return post.answer(push);
      },
      report: (error) => expect.unreachable(error.stack),
    });
  }
  const notifier = newNotifier();

  function join(caller, endpoint = 'phone', wishes = {}) {
    const device = { language: 'en', timeZone: 'UTC', subscribedAt: world.time, ...wishes };
    return finish(subscribe(service.tables, store, { ...seatKey(caller), endpoint }, device));
  }

  /** The titles of what is sent after so long a time. */
  async function titlesAfter(milliseconds = 0, notifiers = [notifier]) {
    const before = post.pushes.length;
    world.leap(milliseconds);
    for (let round = 0; round < 2; round++) {
      await finish(Promise.all(notifiers.map((each) => each.sweep())));
      await pass(500);
    }
    return post.pushes.slice(before).map(({ message }) => message.title);
  }

  await join(table.anna);
  const leave = (caller, endpoint) =>
    finish(unsubscribe(service.tables, store, seatKey(caller), endpoint));
  const endpoints = () => [...rows.values()].map(({ endpoint }) => endpoint);
  return { ...table, store, post, notifier, newNotifier, join, leave, endpoints, titlesAfter };
}

/** Lets the table itself notice the time that has passed. */
async function daysPass({ world, pass }, days) {
  world.leap(days * DAY_MS);
  await pass(10_000);
}

describe('a full lobby', () => {
  const LOBBY = { ...SLOW, lobby: true };

  it('gets its host a notice and a reminder, and its guests none', async () => {
    const { titlesAfter, join, bo } = await withNotices(tableForTwo({}, LOBBY));
    await join(bo, 'tablet');
    expect(await titlesAfter()).toEqual(['Everyone has come. Start the match, Anna']);
    expect(await titlesAfter(DAY_MS)).toEqual(['The others are waiting for you to start, Anna']);
    expect(await titlesAfter(DAY_MS)).toEqual([]);
  });

  it('is not one with a free seat', async () => {
    const table = await tableForTwo({}, LOBBY);
    const seats = [{ name: 'Anna' }, { name: 'Bo' }, 'human', 'easy'];
    await table.finish(table.service.setTerms(table.anna, { seats }));
    expect(await (await withNotices(table)).titlesAfter()).toEqual([]);
  });
});

it('ends a subscription after 90 days without an event or a visit', async () => {
  const { titlesAfter, join, endpoints, anna, bo } = await withNotices(tableForTwo());
  await titlesAfter(50 * DAY_MS);
  await join(bo, 'tablet');
  await titlesAfter(39 * DAY_MS);
  expect(endpoints()).toEqual(['phone', 'tablet']);
  await titlesAfter(2 * DAY_MS);
  expect(endpoints()).toEqual(['tablet']);
  await join(anna);
  await titlesAfter();
  expect(endpoints()).toEqual(['tablet', 'phone']);
});

describe('a turn', () => {
  it('gets one notice, a reminder after a day, a warning after two, and no more', async () => {
    const table = await withNotices();
    const { titlesAfter, move, bo } = table;
    expect(await titlesAfter()).toEqual([TURN]);
    await move(bo);
    expect(await titlesAfter(23 * HOUR_MS)).toEqual([]);
    expect(await titlesAfter(HOUR_MS)).toEqual(['It is still your turn, Anna']);
    expect(await titlesAfter(23 * HOUR_MS)).toEqual([]);
    await daysPass(table, 1 / 24);
    expect(await titlesAfter()).toEqual(['The others are waiting for you, Anna']);
    expect(await titlesAfter(20 * DAY_MS)).toEqual([]);
  });

  it('is followed by a notice for the next', async () => {
    const { titlesAfter, move, pass, anna } = await withNotices(calmTable());
    for (let turn = 0; turn < 3; turn++) {
      expect(await titlesAfter()).toEqual([TURN]);
      await move(anna);
      await pass(15_000);
    }
  });

  it('gets none once it has passed', async () => {
    const { titlesAfter, move, anna } = await withNotices();
    await move(anna);
    expect(await titlesAfter()).toEqual([]);
  });

  it('gets only the latest after an outage, though the table has yet to warn', async () => {
    const table = await withNotices();
    const { world, service, titlesAfter } = table;
    const { sweep } = service.tables;
    service.tables.sweep = async () => {};
    expect(await titlesAfter(5 * DAY_MS)).toEqual([]);
    service.tables.sweep = sweep;
    await daysPass(table, 0);
    expect(await titlesAfter()).toEqual(['The others are waiting for you, Anna']);
    expect(world.faults).toEqual([]);
  });

  it('gets none while the person looks, and one when they have left', async () => {
    const { service, finish, pass, titlesAfter, anna } = await withNotices();
    const line = await finish(service.watch(anna, NO_SCREEN));
    for (let beat = 0; beat < 4; beat++) {
      expect(await titlesAfter(BEAT_MS)).toEqual([]);
      line.heard();
    }
    await pass(3000);
    line.end();
    expect(await titlesAfter(BEAT_MS)).toEqual([TURN]);
  });

  it('gets one although a page that is out of sight is connected', async () => {
    const { service, finish, titlesAfter, anna } = await withNotices();
    await finish(service.watch(anna, NO_SCREEN, { hidden: true }));
    expect(await titlesAfter()).toEqual([TURN]);
  });

  it('gets one from three servers, and none again for subscribing again', async () => {
    const { titlesAfter, newNotifier, join, anna } = await withNotices();
    expect(await titlesAfter(0, [newNotifier(), newNotifier(), newNotifier()])).toEqual([TURN]);
    await join(anna);
    expect(await titlesAfter(HOUR_MS, [newNotifier()])).toEqual([]);
  });

  it('gets no first notice again from a server whose clock is behind', async () => {
    const { world, service, finish, titlesAfter, bo } = await withNotices();
    expect(await titlesAfter(DAY_MS)).toEqual(['It is still your turn, Anna']);
    await finish(service.say(bo, 'hello'));
    world.time -= HOUR_MS;
    expect(await titlesAfter()).toEqual([]);
  });
});

describe('a notice', () => {
  it.each([
    [
      'en',
      'Klubben: Hearts with Bo\nFrom Sunday 4 January at 01:00, they may let a bot play for you.',
    ],
    [
      'da',
      'Klubben: Hjerterfri med Bo\nFra søndag 4. januar kl. 01.00 kan de lade en robot spille for dig.',
    ],
    [
      'nb',
      'Klubben: Hjerter med Bo\nFra søndag 4. januar kl. 01:00 kan de la en robot spille for deg.',
    ],
  ])('says where, and until when, in %s', async (language, body) => {
    const table = await withNotices(tableForTwo({}, { ...SLOW, club: CLUB }));
    const { join, titlesAfter, post, anna } = table;
    await join(anna, 'phone', { language, timeZone: 'Europe/Oslo' });
    await daysPass(table, 2);
    await titlesAfter();
    const { message } = post.pushes[0];
    // Versions of Node.js differ in the small words of a date.
    const plain = (text) => text.replace(/(?<=Sunday),|(?<=søndag) den/, '');
    expect({ ...message, body: plain(message.body) }).toEqual({
      ...{ version: 1, title: expect.stringMatching(/, Anna$/), body, language },
      ...{ table: anna.table, path: `/table/${anna.table}` },
    });
  });

  it.each([
    ['slow', false, ['The match is over']],
    ['slow', true, []],
    ['live', false, []],
  ])('of the end of a %s match, if looking is %s: %j', async (pace, isLooking, titles) => {
    const table = await withNotices(calmTable(undefined, ONE_DEAL, { pace }));
    const { service, finish, titlesAfter, playToEnd, endpoints, anna } = table;
    await playToEnd(anna);
    const line = isLooking && (await finish(service.watch(anna, NO_SCREEN)));
    const sent = await titlesAfter();
    if (line) line.end();
    expect([...sent, ...(await titlesAfter(HOUR_MS))]).toEqual(titles);
    await titlesAfter(29 * DAY_MS);
    expect(endpoints()).toEqual(['phone']);
    await titlesAfter(DAY_MS);
    expect(endpoints()).toEqual([]);
  });
});

describe('a push service', () => {
  it('is tried ever more seldom, and at last given up', async () => {
    const { post, titlesAfter } = await withNotices();
    post.answer = () => ({ outcome: 'failed' });
    for (let second = 0; second < 60; second++) await titlesAfter();
    expect(post.pushes.length).toBeOneOf([5, 6]);
    for (let step = 0; step < 47; step++) await titlesAfter(HOUR_MS / 2);
    expect(post.pushes).toHaveLength(MOST_TRIES);
  });

  it('is left in peace for as long as it asks, also by the next turn', async () => {
    const { post, titlesAfter, move, pass, anna } = await withNotices(calmTable());
    post.answer = () => ({ outcome: 'failed', waitMs: HOUR_MS });
    await titlesAfter();
    await move(anna);
    await pass(15_000);
    expect(await titlesAfter(HOUR_MS - 60_000)).toEqual([]);
    expect(await titlesAfter(60_000)).toEqual([TURN]);
  });

  it('gets no retry once the turn has passed', async () => {
    const { post, titlesAfter, move, anna } = await withNotices();
    post.answer = () => ({ outcome: 'failed', waitMs: 60_000 });
    expect(await titlesAfter()).toEqual([TURN]);
    await move(anna);
    expect(await titlesAfter(HOUR_MS)).toEqual([]);
  });

  it.each([
    ['gone', []],
    ['refused', ['It is still your turn, Anna']],
  ])('that says %s gets no retry, and later %j', async (outcome, later) => {
    const { post, titlesAfter } = await withNotices();
    post.answer = () => ({ outcome });
    await titlesAfter();
    expect(await titlesAfter(HOUR_MS)).toEqual([]);
    expect(await titlesAfter(DAY_MS)).toEqual(later);
  });

  it('gets the notice from another server if the first died with it', async () => {
    const { post, titlesAfter, newNotifier } = await withNotices();
    post.answer = () => NEVER;
    await titlesAfter();
    expect(await titlesAfter(LEASE_MS / 2, [newNotifier()])).toEqual([]);
    expect(await titlesAfter(LEASE_MS / 2, [newNotifier()])).toEqual([TURN]);
  });

  it('gets no second notice because the database failed after the first', async () => {
    const { post, store, titlesAfter } = await withNotices();
    const { advance } = store;
    post.answer = () => {
      store.advance = () => {
        store.advance = advance;
        return Promise.reject(new Error('Outage'));
      };
      return { outcome: 'sent' };
    };
    expect(await titlesAfter()).toEqual([TURN]);
    expect(await titlesAfter(HOUR_MS)).toEqual([]);
  });

  it('holds up no other when it hangs, and gets nothing stale from the queue', async () => {
    const { post, store, join, titlesAfter, move, anna, bo } = await withNotices();
    const [{ device }] = await store.ofToken(seatKey(anna).tokenHash);
    for (let count = 0; count < 100; count++) {
      await store.put({ ...seatKey(anna), endpoint: `hanging/${count}` }, device);
    }
    const answers = [];
    post.answer = ({ endpoint }) =>
      endpoint.startsWith('hanging')
        ? new Promise((done) => answers.push(done))
        : { outcome: 'sent' };
    expect(await titlesAfter()).toHaveLength(SENDS_AT_ONCE + 1);
    await join(bo, 'tablet');
    expect(await titlesAfter()).toEqual(['Your turn, Bo']);

    await move(anna);
    for (const answer of answers) answer({ outcome: 'sent' });
    expect(await titlesAfter()).toEqual([]);
  });
});

describe('a subscription', () => {
  it('ends when the seat is reissued, even with a retry to come', async () => {
    const { service, finish, post, titlesAfter, endpoints, host } = await withNotices();
    post.answer = () => ({ outcome: 'failed', waitMs: 60_000 });
    await titlesAfter();
    await finish(service.reissue(host, { name: 'Anna' }));
    expect(await titlesAfter(HOUR_MS)).toEqual([]);
    expect(endpoints()).toEqual([]);
  });

  it('is silent in the lobby, and ends when the person leaves', async () => {
    const table = await withNotices(tableForTwo({}, { lobby: true }));
    const { service, finish, join, titlesAfter, endpoints, bo } = table;
    await join(bo, 'tablet');
    await finish(service.leave(bo));
    expect(await titlesAfter()).toEqual([]);
    expect(endpoints()).toEqual(['phone']);
  });

  it('follows its seat to the rematch, and can be ended there before it has', async () => {
    const table = await withNotices(calmTable(undefined, ONE_DEAL));
    const { service, finish, pass, join, leave, post, titlesAfter, playToEnd, anna } = table;
    await join(anna, 'tablet');
    await playToEnd(anna);
    const { id } = await finish(service.rematch(anna));
    await leave({ ...anna, table: id }, 'tablet');
    await pass(5000);
    expect(await titlesAfter()).toEqual([TURN]);
    expect(post.pushes).toMatchObject([
      { endpoint: 'phone', message: { table: id, path: `/table/${id}` } },
    ]);
    await leave(anna);
    expect(table.endpoints()).toEqual([]);
  });

  it('makes room for one more device by ending the one renewed longest ago', async () => {
    const { join, leave, endpoints, titlesAfter, anna, bo } = await withNotices();
    for (const device of ['a', 'b', 'c', 'd', 'phone', 'e']) await join(anna, device);
    expect(endpoints()).toEqual(['phone', 'b', 'c', 'd', 'e']);
    expect(await titlesAfter()).toHaveLength(DEVICES_A_SEAT);
    await join(bo, 'tablet');
    await leave(anna);
    expect(endpoints()).toEqual(['tablet']);
  });
});
