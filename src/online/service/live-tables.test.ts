import { expect, it } from 'vitest';
import { BEAT_MS } from '../protocol.ts';
import { AWAY_AFTER_MS, IDLE_AFTER_MS, LEFT_AFTER_MS, UNLOAD_AFTER_MS } from './limits.ts';
import { replayOnlineEvents } from './online-table.ts';
import { calmTable, tableForTwo } from './testing/calm.ts';

it('lets go of a table once nobody watches, and takes it up again as it was', async () => {
  const { service, finish, pass, anna } = await calmTable();
  const { request } = await finish(service.read(anna));
  const watch = await finish(service.watch(anna, { show() {}, dismiss() {} }));
  await pass(2 * UNLOAD_AFTER_MS);
  expect(service.tables.count).toBe(1);
  watch.end();
  await pass(5000);
  expect(service.tables.count).toBe(0);
  expect(request.ask).toBe('pass');
  expect((await finish(service.read(anna))).request).toEqual(request);
});

it('follows a log that is set back under it, and writes nothing past its end', async () => {
  const { world, service, finish, anna } = await calmTable();
  const dismissals = [];
  await finish(service.watch(anna, { show() {}, dismiss: (reason) => dismissals.push(reason) }));
  const { request } = await finish(service.read(anna));
  world.logs.get(anna.table).splice(4);
  await finish(service.move(anna, { id: 'a', decision: 0, cards: request.hand.slice(0, 3) }));
  expect(world.eventsOf(anna.table)[4].id).toBe('a');
  expect(dismissals).toEqual([null]);
});

it('leaves a person at the table when two call a bot for each other at once', async () => {
  const { world, service, finish, pass, anna, bo } = await tableForTwo();
  for (let waited = 0; waited < IDLE_AFTER_MS + 2 * BEAT_MS; waited += BEAT_MS) {
    await finish(Promise.all([service.read(anna), service.read(bo)]));
    await pass(BEAT_MS);
  }
  await finish(Promise.allSettled([service.standIn(anna, 1), service.standIn(bo, 0)]));
  expect(replayOnlineEvents(world.eventsOf(anna.table)).standIns).toEqual([1]);
});

it("counts a seat's reissued links without keeping the old ones", async () => {
  const { world, service, finish, anna, host } = await calmTable();
  for (let count = 0; count < 3; count++) await finish(service.reissue(host, { name: 'Anna' }));
  expect(Object.values(replayOnlineEvents(world.eventsOf(anna.table)).reissued)).toEqual([3]);
});

it('drops the move of a bot that was thinking when the person came back', async () => {
  const { world, service, finish, pass, anna, bo } = await tableForTwo();
  await pass(AWAY_AFTER_MS + BEAT_MS);
  const { think } = world;
  world.think = (...asked) => world.wait(3000).then(() => think(...asked));
  await finish(service.standIn(bo, 0));
  await finish(service.comeBack(anna));
  await pass(BEAT_MS);
  expect((await finish(service.read(anna))).decision).toBe(0);
});

it('tells with the records of a finished match what a bot decided for a person', async () => {
  const seats = ['human', 'human', 'easy', 'easy'];
  const { service, finish, pass, anna } = await calmTable(seats, { target: 1 });
  const bo = { ...anna, token: (await finish(service.sit(anna, { name: 'Bo' }))).token };
  await pass(AWAY_AFTER_MS + BEAT_MS);
  await finish(service.standIn(bo, 0));
  for (let table = {}; !table.over; table = await finish(service.read(bo))) {
    const { request, decision } = table;
    if (!request) continue;
    const { ask, legal } = request;
    const choice = ask === 'pass' ? { cards: legal.slice(0, 3) } : { card: legal[0] };
    await finish(service.move(bo, { ...choice, decision, id: `move-${decision}` }));
  }
  const { records, stoodIn, endedAt } = await finish(service.records(bo));
  const [swap, ...plays] = stoodIn;
  expect(swap).toEqual({ seat: 0, deal: 0 });
  expect(new Set(plays.map(({ play }) => records[0].plays[play].seat))).toEqual(new Set([0]));

  await pass(BEAT_MS);
  await finish(service.comeBack(anna));
  expect((await finish(service.records(bo))).endedAt).toBe(endedAt);
});

it('calls a person gone soon after their last socket closes, but not during a reload', async () => {
  const { service, finish, pass, anna } = await calmTable();
  const watch = () => finish(service.watch(anna, { show() {}, dismiss() {} }));
  async function presenceAfter(milliseconds) {
    await pass(milliseconds);
    return (await finish(service.read({ ...anna, token: null }))).seats[0].presence;
  }
  (await watch()).end();
  expect(await presenceAfter(2000)).toBe('here');
  const [one, other] = [await watch(), await watch()];
  one.end();
  expect(await presenceAfter(LEFT_AFTER_MS)).toBe('here');
  other.end();
  expect(await presenceAfter(LEFT_AFTER_MS)).toBe('gone');
});

it('tries a damaged table ever more seldom, and goes on once it is mended', async () => {
  const { world, service, pass, anna } = await calmTable();
  await pass(2 * UNLOAD_AFTER_MS);
  const last = world.logs.get(anna.table).at(-1);
  const { json } = last;
  Object.assign(last, { json: '{', dueSince: 0 });
  await pass(120_000);
  expect(world.faults.length).toBeGreaterThan(1);
  expect(world.faults.length).toBeLessThan(10);
  last.json = json;
  await pass(120_000);
  expect(service.tables.count).toBe(1);
});
