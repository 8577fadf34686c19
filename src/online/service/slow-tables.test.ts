import { describe, expect, it } from 'vitest';
import { DAY_MS } from '../../input/time.ts';
import { calmTable, NO_SCREEN, tableForTwo } from './testing/calm.ts';

const SLOW = { pace: 'slow' };
const MINUTE_MS = 60_000;

/** Bo has passed, and the table waits for Anna. */
async function waitingForAnna() {
  const table = await tableForTwo({}, SLOW);
  const { world, pass, read, move, bo } = table;
  async function annaAfter(milliseconds) {
    world.leap(milliseconds);
    await pass(10_000);
    return (await read()).seats[0];
  }
  await annaAfter(DAY_MS);
  await move(bo);
  return { ...table, annaAfter };
}

describe('a slow table', () => {
  it('warns after two days, and lets a bot in after three', async () => {
    const { service, refusal, annaAfter, bo } = await waitingForAnna();
    const early = await annaAfter(DAY_MS - 2 * MINUTE_MS);
    expect(early).toMatchObject({ presence: 'gone', wait: { warned: false } });
    expect(early.wait.standInFrom).toBe(early.wait.since + 3 * DAY_MS);
    expect((await annaAfter(2 * MINUTE_MS)).wait.warned).toBe(true);
    expect((await annaAfter(DAY_MS - 2 * MINUTE_MS)).presence).toBe('gone');
    expect(await refusal(service.standIn(bo, 0))).toBe('conflict');
    expect((await annaAfter(2 * MINUTE_MS)).presence).toBe('away');
    expect(await refusal(service.standIn(bo, 0))).toBe('accepted');
  });

  it('never lets a bot in for one whom it does not wait for', async () => {
    const { service, refusal, annaAfter, anna } = await waitingForAnna();
    await annaAfter(9 * DAY_MS);
    await annaAfter(9 * DAY_MS);
    expect(await refusal(service.standIn(anna, 1))).toBe('conflict');
  });

  it('gives a whole day after a warning that came late', async () => {
    const { world, service, refusal, annaAfter, bo } = await waitingForAnna();
    const { wait } = await annaAfter(9 * DAY_MS);
    expect(wait.standInFrom - world.time).toBeGreaterThan(DAY_MS - MINUTE_MS);
    expect(await refusal(service.standIn(bo, 0))).toBe('conflict');
    expect((await annaAfter(DAY_MS)).presence).toBe('away');
  });

  it('gives three new days to one who takes the seat back', async () => {
    const { world, service, finish, annaAfter, read, anna, bo } = await waitingForAnna();
    await annaAfter(DAY_MS);
    await annaAfter(DAY_MS);
    world.think = () => new Promise(() => {});
    await finish(service.standIn(bo, 0));
    const { presence, wait } = (await read(anna)).seats[0];
    expect([presence, wait.warned]).toEqual(['here', false]);
    expect(wait.standInFrom - world.time).toBeGreaterThan(3 * DAY_MS - MINUTE_MS);
  });

  it('warns nobody who plays alone among bots', async () => {
    const { world, pass, read } = await calmTable(undefined, {}, SLOW);
    world.leap(9 * DAY_MS);
    await pass(10_000);
    expect((await read()).seats[0].wait).toMatchObject({ standInFrom: null, warned: false });
  });

  it('takes its pace from the lobby, and keeps it through other changes', async () => {
    const { service, finish, read, host, sit } = await calmTable(
      ['human', 'human', 'easy', 'easy'],
      {},
      { lobby: true },
    );
    expect((await read()).pace).toBe('live');
    await finish(service.setTerms(host, SLOW));
    await sit('Bo');
    await finish(service.setTerms(host, { rules: { target: 50 } }));
    expect((await read()).pace).toBe('slow');
  });
});

describe('what was missed', () => {
  it('is what a socket would have shown, from the last own move or any point', async () => {
    const { service, finish, playToEnd, move, pass, anna, bo } = await tableForTwo({ target: 40 });
    const shown = new Map();
    const show = ({ snapshot }) => shown.set(snapshot.sequence, snapshot);
    await finish(service.watch(anna, { ...NO_SCREEN, show }));
    await move(anna);
    const own = Math.max(...shown.keys());
    await move(bo);
    await pass(3000);
    const since = (sequence) => [...shown.values()].filter((each) => each.sequence >= sequence);
    expect(await finish(service.missed(anna))).toEqual({ snapshots: since(own), more: false });

    await playToEnd(anna, bo);
    const pages = [await finish(service.missed(anna, own))];
    while (pages.at(-1).more) {
      pages.push(await finish(service.missed(anna, pages.at(-1).snapshots.at(-1).sequence + 1)));
    }
    expect(pages.length).toBeGreaterThan(1);
    expect(pages.flatMap(({ snapshots }) => snapshots)).toEqual(since(own));
  });

  it('holds no hand for a spectator, and nothing for a wrong token', async () => {
    const { service, finish, refusal, anna } = await tableForTwo();
    const { snapshots } = await finish(service.missed({ ...anna, token: null }, 0));
    expect(snapshots.map(({ view }) => view.hand)).toEqual([[], [], []]);
    expect(await refusal(service.missed({ ...anna, token: 'other' }, 0))).toBe('wrong-token');
  });
});

describe('forced cards', () => {
  it('are played for the one who asks, who is asked only real choices', async () => {
    const { service, finish, read, move, anna, bo } = await tableForTwo({ target: 40 });
    await finish(service.setForced(anna, true));
    const choices = [[], []];
    for (const [seat, caller] of [anna, bo].entries()) {
      const show = ({ snapshot: { turn } }) => turn && choices[seat].push(turn.legal.length);
      await finish(service.watch(caller, { ...NO_SCREEN, show }));
    }
    while (!(await read()).over) (await move(anna)) || (await move(bo));
    expect(choices.map((counts) => Math.min(...counts))).toEqual([2, 1]);
    const views = [await read(anna), await read(bo), await read()];
    expect(views.map(({ playsForced }) => playsForced)).toEqual([true, false, false]);
    expect(views[0].seats[0].byBot).toBe(0);
  });

  it.each([
    ['live', true],
    ['slow', false],
  ])('take a bot as long as others at a %s table: %s', async (pace, isEven) => {
    const { world, playToEnd, anna } = await calmTable(undefined, { target: 40 }, { pace });
    const { think } = world;
    const forced = new Set();
    world.think = async (level, request) => {
      if (request.legal.length > 1) await world.wait(1500);
      else if (request.plays.length > 4) forced.add(world.eventsOf(anna.table).length);
      return think(level, request);
    };
    await playToEnd(anna);
    const events = world.eventsOf(anna.table);
    const times = [...forced].map((place) => events[place].at - events[place - 1].at);
    expect(times.length).toBeGreaterThan(3);
    expect(new Set(times.map((time) => time >= 1500))).toEqual(new Set([isEven]));
  });
});
