import { expect, it } from 'vitest';
import { UNLOAD_AFTER_MS } from './limits.ts';
import { checkedRules } from './lobby.ts';
import { World } from './testing/world.ts';

/** One server on which nothing goes wrong, with a table where Anna is to pass. */
async function calmTable() {
  const world = new World(1, 1);
  world.happens = () => false;
  const { hall } = world.servers[0];
  async function finish(promise) {
    let isDone = false;
    void promise.finally(() => (isDone = true));
    await world.runUntil(() => isDone, 60_000);
    return promise;
  }
  const seats = ['human', 'easy', 'easy', 'easy'];
  const terms = { game: 'hearts', rules: checkedRules('hearts', {}), seats, lobby: false };
  const { id } = await finish(hall.create(terms, null));
  const { token } = await finish(hall.sit({ table: id }, { name: 'Anna' }));
  const pass = (milliseconds) => world.runUntil(() => false, milliseconds);
  await pass(5000);
  return { world, hall, finish, pass, anna: { table: id, token } };
}

it('lets go of a table once nobody watches, and takes it up again as it was', async () => {
  const { hall, finish, pass, anna } = await calmTable();
  const { request } = await finish(hall.read(anna));
  const watch = await finish(hall.watch(anna, { show() {}, dismiss() {} }));
  await pass(2 * UNLOAD_AFTER_MS);
  expect(hall.rooms.count).toBe(1);
  watch.end();
  await pass(5000);
  expect(hall.rooms.count).toBe(0);
  expect(request.ask).toBe('pass');
  expect((await finish(hall.read(anna))).request).toEqual(request);
});

it('follows a log that is set back under it, and writes nothing past its end', async () => {
  const { world, hall, finish, anna } = await calmTable();
  const dismissals = [];
  await finish(hall.watch(anna, { show() {}, dismiss: (reason) => dismissals.push(reason) }));
  const { request } = await finish(hall.read(anna));
  world.logs.get(anna.table).splice(4);
  await finish(hall.move(anna, { id: 'a', decision: 0, cards: request.hand.slice(0, 3) }));
  expect(world.eventsOf(anna.table)[4].id).toBe('a');
  expect(dismissals).toEqual([null]);
});
