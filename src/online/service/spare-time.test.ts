import { expect, it } from 'vitest';
import { SPARE_PAUSE_MS, TABLES_OF_BOTS, UNASKED_TABLES_OF_BOTS, WANTED_FOR_MS } from './limits.ts';
import { calmTable, NO_SCREEN } from './testing/calm.ts';

/** Anna is at her own table, beside some tables of bots alone. */
async function besideBots(count) {
  const table = await calmTable();
  const { world, service, finish, stored } = table;
  const { game, rules } = stored();
  const wanted = {
    game,
    rules: { ...rules, target: 1000 },
    seats: Array(4).fill('easy'),
    lobby: false,
  };
  const create = () => service.create(wanted, null);
  const ids = (await finish(Promise.all(Array.from({ length: count }, create)))).map(
    ({ id }) => id,
  );

  /** The tables that move on in this time, with the number of their steps. */
  async function stepsIn(milliseconds) {
    const before = ids.map((id) => world.eventsOf(id).length);
    await table.pass(milliseconds);
    const steps = ids.map((id, place) => [id, world.eventsOf(id).length - before[place]]);
    return new Map(steps.filter(([, count]) => count > 0));
  }
  await table.pass(2 * WANTED_FOR_MS);
  return { ...table, ids, create, stepsIn };
}

it('lets a few tables of bots play when nobody asks, and none while there is no room', async () => {
  const { world, stepsIn } = await besideBots(30);
  expect((await stepsIn(20_000)).size).toBe(UNASKED_TABLES_OF_BOTS);
  world.hasRoom = false;
  await stepsIn(2 * WANTED_FOR_MS);
  expect((await stepsIn(20_000)).size).toBe(0);
  world.hasRoom = true;
  expect((await stepsIn(20_000)).size).toBe(UNASKED_TABLES_OF_BOTS);
});

it('lets one play at once that is asked for, and for as long as it is watched', async () => {
  const { service, finish, ids, stepsIn } = await besideBots(30);
  const moving = async (milliseconds) => new Set((await stepsIn(milliseconds)).keys());
  const unasked = await moving(WANTED_FOR_MS);
  const [read, watched] = ids.filter((id) => !unasked.has(id));
  await finish(service.read({ table: read, token: null }));
  await finish(service.watch({ table: watched, token: null }, NO_SCREEN));
  expect(await moving(2 * WANTED_FOR_MS)).toEqual(new Set([...unasked, read, watched]));
  expect(await moving(WANTED_FOR_MS)).toEqual(new Set([...unasked, watched]));
});

it('gives them all a few steps a second while a person plays', async () => {
  const { service, finish, read, anna, ids, stepsIn } = await besideBots(100);
  await finish(Promise.all(ids.map((table) => service.watch({ table, token: null }, NO_SCREEN))));
  await read(anna);
  const steps = [...(await stepsIn(10_000)).values()].reduce((sum, count) => sum + count);
  expect(steps).toBeGreaterThan(0);
  expect(steps).toBeLessThanOrEqual(10_000 / SPARE_PAUSE_MS.busy);
});

it('takes no more than so many that are unfinished', async () => {
  const { world, ids, create, refusal } = await besideBots(1);
  for (let count = 2; count < TABLES_OF_BOTS; count++)
    world.logs.set(`copy-${count}`, world.logs.get(ids[0]));
  expect([await refusal(create()), await refusal(create())]).toEqual([
    'accepted',
    'too-many-requests',
  ]);
});
