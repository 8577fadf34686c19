import { describe, expect, it } from 'vitest';
import { DAY_MS } from '../../input/time.ts';
import { call } from '../testing/client.ts';
import { KINDS, newLocation } from '../testing/locations.ts';
import { serving } from '../testing/serving.ts';
import { newTable, tableAt } from '../testing/tables.ts';

describe.each(KINDS)('people at tables on %s', (kind) => {
  it('lets a bot in at a slow table only three days on, a day after a warning', async () => {
    const location = await newLocation(kind);
    let now = Date.UTC(2026, 0, 1);
    const first = await serving(location, { now: () => now });
    const made = await newTable(first.url, { pace: 'slow' });
    await made.read();
    await first.stop();

    // The server was down when the warning fell due.
    now += 5 * DAY_MS;
    const table = tableAt((await serving(location, { now: () => now })).url, made);
    const callBot = async () =>
      (await table.ask('/stand-in', table.tokens[0], { seat: 1 })).outcome;
    const waitOfBo = async () => (await table.read()).seats[1].wait;
    await expect
      .poll(waitOfBo, { timeout: 30_000 })
      .toMatchObject({ warned: true, standInFrom: now + DAY_MS });
    now += DAY_MS - 1;
    expect(await callBot()).toBe('409 conflict');
    now += 1;
    expect(await callBot()).toBe('ok');
  });

  it('renames, hands the role on, and gives a late friend a seat', async () => {
    const { url } = await serving(await newLocation(kind));
    const table = await newTable(url, { seats: ['human', 'human', 'easy', 'easy'] });
    const [anna, bo] = table.tokens;
    const outcomeOf = async (...asked) => (await table.ask(...asked)).outcome;

    expect(await outcomeOf('/rename', anna, { name: 'Bo' })).toBe('409 conflict');
    expect(await outcomeOf('/rename', anna, { name: 'Boye', seat: 1 })).toBe('401 wrong-token');
    expect(await outcomeOf('/host', table.hostToken, { name: 'Bo' })).toBe('ok');
    expect(await outcomeOf('/offer', table.hostToken, { seat: 3, on: true })).toBe(
      '401 wrong-token',
    );
    expect(await outcomeOf('/rename', bo, { name: 'Ane', seat: 0 })).toBe('ok');
    expect(await outcomeOf('/seats', undefined, { name: 'Eva' })).toBe('409 table-full');
    expect(await outcomeOf('/offer', bo, { seat: 3, on: true })).toBe('ok');
    expect((await table.sit('Eva')).seat).toBe(3);
    expect(await outcomeOf('/forced', table.tokens[3], { on: true })).toBe('ok');
    expect(await outcomeOf('/face', bo, { face: 'owl' })).toBe('ok');

    const { host, seats, playsForced } = await table.read(3);
    expect([host, playsForced, (await table.read(0)).playsForced]).toEqual([1, true, false]);
    expect(seats).toMatchObject([
      { name: 'Ane', face: null },
      { face: 'owl' },
      { bot: 'easy' },
      { name: 'Eva', bot: null },
    ]);
  });
});

it('refuses what makes no sense, with its cause', async () => {
  const { url } = await serving(await newLocation('SQLite'));
  const { reply } = await call(url, '/api/tables', { body: { game: 'hearts', pace: 'snail' } });
  expect(reply.error).toEqual({ code: 'bad-request', message: expect.stringContaining('pace') });

  const table = await newTable(url);
  const wrong = [
    ['/forced', table.tokens[0], { on: 'yes' }, '400 bad-request'],
    ['/face', table.tokens[0], { face: 'dragon' }, '400 bad-request'],
    ['/face', undefined, { face: 'owl' }, '401 wrong-token'],
    ['/rename', table.hostToken, { name: 'Eva', seat: 9 }, '409 conflict'],
    ['/offer', table.hostToken, { seat: 0, on: true }, '409 conflict'],
    ['/take-over', table.tokens[0], {}, '409 conflict'],
    ['/missed?after=-1', table.tokens[0], undefined, '400 bad-request'],
    ['/missed', 'x'.repeat(32), undefined, '401 wrong-token'],
  ];
  for (const [path, token, body, outcome] of wrong) {
    expect([path, (await table.ask(path, token, body)).outcome]).toEqual([path, outcome]);
  }
});
