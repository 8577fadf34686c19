import { describe, expect, it } from 'vitest';
import { AWAY_AFTER_MS, LEFT_AFTER_MS, TAKE_OVER_AFTER_MS } from './limits.ts';
import { CLUB, calmTable, NO_SCREEN, TWO_PEOPLE, tableForTwo } from './testing/calm.ts';

const ONE_DEAL = { target: 1 };
const LOBBY = { lobby: true };
const at = (table, caller) => ({ ...caller, table });

async function rematched(more = {}) {
  const table = await tableForTwo(ONE_DEAL, more);
  const { service, finish, playToEnd, anna, bo } = table;
  await playToEnd(anna, bo);
  return { ...table, next: (await finish(service.rematch(anna))).id };
}

describe('through a rematch', () => {
  it('those who read the result are still here', async () => {
    const { service, finish, playToEnd, pass, read, anna, bo } = await tableForTwo(ONE_DEAL);
    await playToEnd(anna, bo);
    await pass(2 * AWAY_AFTER_MS);
    const onSheet = await finish(service.watch(bo, NO_SCREEN));
    const { id } = await finish(service.rematch(anna));
    expect((await read(at(id, anna))).seats[1].presence).toBe('here');
    await finish(service.watch(at(id, bo), NO_SCREEN));
    onSheet.end();
    await pass(2 * LEFT_AFTER_MS);
    expect((await read(at(id, anna))).seats[1].presence).toBe('here');
  });

  it('the pace and each wish for forced cards hold', async () => {
    const { service, finish, playToEnd, read, anna, bo } = await tableForTwo(ONE_DEAL, {
      pace: 'slow',
    });
    await finish(service.setForced(bo, true));
    await playToEnd(anna, bo);
    const { id } = await finish(service.rematch(anna));
    expect(await read(at(id, bo))).toMatchObject({ pace: 'slow', playsForced: true });
  });

  it('a link that is reissued at the old table is so at the new, after a rename too', async () => {
    const { service, finish, refusal, read, host, bo, next } = await rematched();
    await finish(service.rename(at(next, bo), { name: 'Bodil' }));
    const { token } = await finish(service.reissue(host, { name: 'Bo' }));
    for (const table of [bo.table, next]) {
      expect((await read({ table, token })).seat).toBe(1);
      expect(await refusal(service.read(at(table, bo)))).toBe('wrong-token');
    }
  });

  it('a former host gains nothing by way of the old table', async () => {
    const { service, finish, refusal, read, host, bo, next } = await rematched();
    await finish(service.handOver(at(next, host), 'Bo'));
    expect(await refusal(service.reissue(host, { name: 'Bo' }))).toBe('wrong-token');
    expect((await read(at(next, bo))).host).toBe(1);
    expect((await read(bo)).seat).toBe(1);
  });

  it.each([0, 100, 200, 300, 400])('a link reissued %i ms into it holds', async (delay) => {
    const table = await tableForTwo(ONE_DEAL);
    const { world, service, finish, playToEnd, read, host, anna, bo } = table;
    await playToEnd(anna, bo);
    const reissuing = world.wait(delay).then(() => service.reissue(host, { name: 'Bo' }));
    const [{ id }, { token }] = await finish(Promise.all([service.rematch(anna), reissuing]));
    expect((await read({ table: id, token })).seat).toBe(1);
  });

  it('a link can be reissued though the rematch has been deleted', async () => {
    const { world, service, refusal, pass, host, next } = await rematched();
    world.logs.delete(next);
    await pass(2 * AWAY_AFTER_MS);
    expect(await refusal(service.reissue(host, { name: 'Bo' }))).toBe('accepted');
  });

  it("the operator's new token hosts, and no other", async () => {
    const { service, finish, refusal, host, bo, next } = await rematched();
    await finish(service.handOver(host, 'Bo'));
    const token = await finish(service.replaceHost(host.table));
    const reissueBy = (caller) => refusal(service.reissue(at(next, caller), { name: 'Anna' }));
    expect([await reissueBy(host), await reissueBy(bo)]).toEqual(['wrong-token', 'wrong-token']);
    expect(await reissueBy({ token })).toBe('accepted');
  });

  it('it is told from the start that the club no longer gets the result', async () => {
    const table = await rematched({ club: CLUB });
    const { world, service, finish, playToEnd, read, anna, bo, next } = table;
    expect(await read(at(next, bo))).toMatchObject({ club: { name: 'Klubben' }, formerClub: null });
    await playToEnd(at(next, anna), at(next, bo));
    world.isStillTied = false;
    const { id } = await finish(service.rematch(at(next, anna)));
    expect(await read(at(id, bo))).toMatchObject({ club: null, formerClub: 'Klubben' });
  });
});

describe('the host', () => {
  it('is followed by a guest on leaving the lobby, and the last one closes it', async () => {
    const { service, finish, refusal, read, host, anna, bo } = await tableForTwo({}, LOBBY);
    expect((await read()).host).toBe(0);
    await finish(service.leave(anna));
    expect(await read()).toMatchObject({ host: 1, closed: false });
    expect(await refusal(service.start(host, 'easy'))).toBe('wrong-token');
    await finish(service.leave(bo));
    expect(await read()).toMatchObject({ host: null, closed: true });
    expect(await refusal(service.sit(bo, { name: 'Carl' }))).toBe('conflict');
  });

  it('keeps the role through a change of seats and a new link', async () => {
    const { service, finish, refusal, read, anna } = await tableForTwo({}, LOBBY);
    const seats = ['easy', { name: 'Bo' }, 'easy', { name: 'Anna' }];
    await finish(service.setTerms(anna, { seats }));
    const { token } = await finish(service.reissue(anna, { name: 'Anna' }));
    expect((await read()).host).toBe(3);
    expect(await refusal(service.start(anna, 'easy'))).toBe('wrong-token');
    expect(await refusal(service.start({ ...anna, token }, 'easy'))).toBe('accepted');
  });

  it("loses the host's own token with the seat's old link", async () => {
    const { service, finish, refusal, host, anna } = await tableForTwo({}, LOBBY);
    await finish(service.reissue(anna, { name: 'Anna' }));
    expect(await refusal(service.reissue(host, { name: 'Bo' }))).toBe('wrong-token');
  });

  it('cannot be replaced by a guest if no seat is known to host', async () => {
    const { world, service, finish, refusal, read, host, bo } = await tableForTwo({}, LOBBY);
    await finish(service.replaceHost(host.table));
    world.leap(2 * TAKE_OVER_AFTER_MS.live);
    expect((await read()).takeOverFrom).toBeNull();
    expect(await refusal(service.takeOver(bo))).toBe('conflict');
  });

  it('is not made by a wrong token, nor by asking', async () => {
    const { service, refusal, read, sit } = await calmTable(TWO_PEOPLE, {}, LOBBY);
    const bo = await sit('Bo', { hostToken: 'guessed' });
    expect(await refusal(service.handOver(bo, 'Bo'))).toBe('wrong-token');
    expect(await refusal(service.handOver({ ...bo, token: null }, 'Bo'))).toBe('wrong-token');
    expect((await read()).host).toBe(0);
  });

  it('can be replaced by a guest once the lobby has been left for long', async () => {
    const { world, service, refusal, pass, read, anna, bo } = await tableForTwo({}, LOBBY);
    await pass(2 * AWAY_AFTER_MS);
    expect(await refusal(service.takeOver(bo))).toBe('conflict');
    world.leap(TAKE_OVER_AFTER_MS.live);
    expect(await refusal(service.setForced(bo, true))).toBe('accepted');
    await read(anna);
    expect(await refusal(service.takeOver(bo))).toBe('conflict');
    await pass(AWAY_AFTER_MS);
    expect(await refusal(service.takeOver(bo))).toBe('accepted');
    expect((await read()).host).toBe(1);
  });
});

describe('a seat', () => {
  it('stays with its bot when a page connects again by itself', async () => {
    const { service, finish, pass, stored, anna, bo } = await tableForTwo();
    await pass(2 * AWAY_AFTER_MS);
    await finish(service.standIn(bo, 0));
    await finish(service.watch(anna, NO_SCREEN, { again: true }));
    await finish(service.missed(anna));
    expect(stored().standIns).toEqual([0]);
    await finish(service.watch(anna, NO_SCREEN));
    expect(stored().standIns).toEqual([]);
  });

  it("of a bot's goes to a late friend once the host offers it", async () => {
    const { service, finish, refusal, read, sit, host, anna } = await tableForTwo();
    expect(await refusal(service.sit(anna, { name: 'Carl' }))).toBe('table-full');
    expect(await refusal(service.offer(host, { seat: 1, on: true }))).toBe('conflict');
    await finish(service.offer(host, { seat: 3, on: true }));
    const { seat, seats, snapshot } = await read(await sit('Carl'));
    expect([seat, snapshot.players[3]]).toEqual([3, { name: 'Carl', bot: null }]);
    expect(seats[3]).toMatchObject({ offered: false, decisions: 1, byBot: 1 });
    expect(await refusal(service.sit(anna, { name: 'Dorte' }))).toBe('table-full');
  });

  it('that is given to a late friend is the first of those on offer', async () => {
    const { service, finish, read, sit, host } = await tableForTwo();
    for (const seat of [3, 2]) await finish(service.offer(host, { seat, on: true }));
    expect((await read(await sit('Carl'))).seat).toBe(2);
  });

  it('can be renamed by its person or the host, until the result is filed', async () => {
    const table = await tableForTwo(ONE_DEAL, { club: CLUB });
    const { world, service, finish, refusal, playToEnd, host, anna, bo } = table;
    await finish(service.rename(bo, { name: 'Søren' }));
    await finish(service.rename(host, { name: 'Åge', seat: 0 }));
    expect(await refusal(service.rename(bo, { name: 'åge' }))).toBe('conflict');
    expect(await refusal(service.rename(bo, { name: 'X', seat: 0 }))).toBe('wrong-token');
    await playToEnd(anna, bo);
    expect(world.filings.get(anna.table)[0].players.slice(0, 2)).toEqual(['Åge', 'Søren']);
    expect(await refusal(service.rename(bo, { name: 'Bo' }))).toBe('conflict');
  });
});

it.each([
  [1, undefined],
  [3, undefined],
  [4, true],
])('files a match where a bot made %i of 14 decisions with withBots %s', async (count, filed) => {
  const table = await calmTable(Array(4).fill('human'), ONE_DEAL, { club: CLUB });
  const { world, service, finish, pass, read, move, playToEnd, stored, sit, anna } = table;
  const others = [await sit('Bo'), await sit('Carl'), await sit('Dorte')];
  await pass(2 * AWAY_AFTER_MS);
  const { think } = world;
  let left = count;
  // After its last decision, the bot thinks until Anna is back.
  world.think = async (...asked) => {
    if (left-- <= 0) await service.comeBack(anna);
    return think(...asked);
  };
  await finish(service.standIn(others[0], 0));
  while (stored().standIns.length > 0) for (const caller of others) await move(caller);
  await playToEnd(anna, ...others);
  const { seats, club } = await read();
  expect([seats[0].byBot, seats[0].decisions]).toEqual([count, 14]);
  expect([world.filings.get(anna.table)[0].withBots, club.withBots]).toEqual([filed, !!filed]);
});
