// Seats, links and the first screen's news, against a real server.
import '../../../platform/testing/window.ts';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { newSecret } from '../../../../server/common/secrets.ts';
import { newLocation } from '../../../../server/testing/locations.ts';
import { serving } from '../../../../server/testing/serving.ts';
import { newTable, tableAt } from '../../../../server/testing/tables.ts';
import { randomId } from '../../../platform/request.ts';
import { asHost, checkHostToken, isHost, reclaimSeat } from './hosting.ts';
import { amendTable, knownTable, knownTables } from './known-tables.ts';
import { acceptOffer, forwardOffer, keysIn } from './links.ts';
import { fetchNews, isMyTurn, isWatched, tablesToShow } from './news.ts';
import { leaveLobby, remember, sitDown } from './seating.ts';

const { url } = await serving(await newLocation('SQLite'));
const { fetch } = globalThis;
const TWO = ['human', 'human', 'easy', 'easy'];
let lostReplyTo = null;
let asked = [];

beforeEach(() => {
  knownTables.store([]);
  [lostReplyTo, asked] = [null, []];
  vi.stubGlobal('fetch', async (path, options) => {
    asked.push({ path: String(path), hasKey: Boolean(options?.headers?.authorization) });
    const response = await fetch(new URL(path, url), options);
    if (!String(path).endsWith(`/${lostReplyTo}`)) return response;
    lostReplyTo = null;
    throw new Error('The reply was lost');
  });
});

const seen = async (table, seat) => ({ known: knownTable(table.id), view: await table.read(seat) });
const namesIn = ({ seats }) => seats.map(({ name }) => name);

async function rematchOf(table) {
  await table.playToEnd();
  const { id } = (await table.ask('/rematch', table.tokens[0], {})).reply;
  return tableAt(url, { ...table, id });
}

describe('leaving a lobby', () => {
  it('passes the role of a host who sat down here to a guest', async () => {
    const table = await newTable(url, { lobby: true, people: 0 });
    amendTable(table.id, { hostToken: table.hostToken });
    await sitDown(table.id, 'Liv');
    await table.sit('Bo');
    expect((await table.read()).host).toBe(0);
    expect(await leaveLobby(table.id)).toEqual({ ok: true, value: true });
    const after = await table.read();
    expect([after.host, namesIn(after)]).toEqual([1, [null, 'Bo', null, null]]);
  });

  // An earlier app sat down without the host's token, so the server knows of no host's seat.
  it.each([
    [0, 'host'],
    [0, 'leave'],
    [1, 'host'],
    [1, 'leave'],
  ])('frees seat %i of an earlier app, though the reply to %s is lost', async (seat, lost) => {
    const table = await newTable(url, { lobby: true, people: 2 });
    amendTable(table.id, { token: table.tokens[seat], hostToken: table.hostToken });
    lostReplyTo = lost;
    expect(await leaveLobby(table.id)).toEqual({ ok: false, failure: 'unanswered' });
    expect(await leaveLobby(table.id)).toEqual({ ok: true, value: true });
    const after = await table.read();
    expect([after.host, after.seats[seat].name]).toEqual([1 - seat, null]);
  });

  it.each([0, 1])('closes it when the host, with %i seats, is the last', async (people) => {
    const table = await newTable(url, { lobby: true, people });
    amendTable(table.id, { token: table.tokens[0], hostToken: table.hostToken });
    await leaveLobby(table.id);
    expect((await table.read()).closed).toBe(true);
  });

  it('changes nothing once play has started', async () => {
    const table = await newTable(url, { seats: TWO });
    amendTable(table.id, { token: table.tokens[0], hostToken: table.hostToken });
    expect(await leaveLobby(table.id)).toEqual({ ok: true, value: false });
    expect((await table.read()).host).toBeNull();
  });
});

describe("the host's token", () => {
  it('counts only while no seat hosts, and is dropped once refused', async () => {
    const table = await newTable(url, { seats: TWO });
    amendTable(table.id, { token: table.tokens[0], hostToken: table.hostToken });
    await checkHostToken(table.id, table.hostToken);
    const before = await seen(table, 0);
    expect(isHost(before)).toBe(true);
    await asHost(before, 'host', { name: 'Bo' });
    expect(isHost(await seen(table, 0))).toBe(false);
    await checkHostToken(table.id, table.hostToken);
    expect(knownTable(table.id).hostToken).toBeNull();
  });

  it('makes the seat of one who opens it the host, for all to see', async () => {
    const { id, hostToken, tokens, read } = await newTable(url, { seats: TWO });
    amendTable(id, { token: tokens[1] });
    expect(await acceptOffer(id, { token: null, hostToken }, 'Bo')).toBe('hosting');
    expect((await read()).host).toBe(1);
  });

  it('replaces a stale one, is not replaced by a wrong one, and wins a seat back', async () => {
    const table = await newTable(url, { seats: TWO });
    const { id, hostToken } = table;
    amendTable(id, { hostToken: newSecret() });
    expect(await acceptOffer(id, { token: null, hostToken })).toBe('hosting');
    expect(await acceptOffer(id, { token: null, hostToken: newSecret() })).toBe('host-outdated');
    lostReplyTo = 'reissue';
    expect((await reclaimSeat(await seen(table), 'Bo')).ok).toBe(false);
    await reclaimSeat(await seen(table), 'Bo');
    const { reply } = await table.ask('', knownTable(id).token);
    expect([reply.seat, reply.host, reply.seats[1].reissued]).toEqual([1, 1, 1]);
  });
});

describe('a personal link', () => {
  it('gives the seat and the role after two rematches, unless it was reissued there', async () => {
    const first = await newTable(url, { seats: TWO });
    const third = await rematchOf(await rematchOf(first));
    await third.asHost('/reissue', { name: 'Bo' });

    async function open(offered) {
      amendTable(first.id, { offered });
      const { value: id } = await forwardOffer(first.id, (await first.read()).rematch);
      return acceptOffer(id, knownTable(id).offered);
    }
    expect(await open({ token: first.tokens[1], hostToken: null })).toBe('outdated');
    expect(knownTables.get()).toEqual([]);
    const keys = { token: first.tokens[0], hostToken: first.hostToken };
    expect(await open(keys)).toBe('seated');
    expect(knownTables.get()).toMatchObject([{ id: third.id, ...keys, name: 'Anna', seat: 0 }]);
  });

  it.each([
    ['the server', '0aZ_-9bY8cX7dW6eV5fU4g'],
    ['the app', randomId()],
  ])('is known to be cut short at every length, with a token from %s', (_, token) => {
    const hostToken = 'Zy_-9bY8cX7dW6eV5fU4gA';
    const seatPart = `#seat=${token}`;
    const whole = `${seatPart}&host=${hostToken}`;
    for (let length = 2; length < seatPart.length; length++) {
      expect(keysIn(whole.slice(0, length))).toEqual({
        token: null,
        hostToken: null,
        cutAt: 'seat',
      });
    }
    for (let length = seatPart.length + 2; length < whole.length; length++) {
      expect(keysIn(whole.slice(0, length))).toEqual({ token, hostToken: null, cutAt: 'host' });
    }
    expect(keysIn(`${whole}.`)).toEqual({ token, hostToken, cutAt: null });
    expect(keysIn(`#host=${hostToken}`)).toEqual({ token: null, hostToken, cutAt: null });
    expect(keysIn('#edit=key')).toBeNull();
  });
});

describe('the first screen', () => {
  it('knows whose turn it is after a move and a change of names, with no read by token', async () => {
    const table = await newTable(url, { lobby: true, people: 2 });
    amendTable(table.id, { token: table.tokens[1], name: 'Bo' });
    await table.asHost('/terms', { seats: ['easy', 'easy', { name: 'Anna' }, { name: 'Bo' }] });
    await table.asHost('/rename', { name: 'Bodil', seat: 3 });
    await table.asHost('/rename', { name: 'Bo', seat: 2 });
    await table.asHost('/start', {});
    await table.act(0, await table.moveOf(0));
    asked = [];
    const news = await fetchNews(table.id);
    expect(knownTable(table.id)).toMatchObject({ seat: 3, name: 'Bodil' });
    expect(isMyTurn(knownTable(table.id), news)).toBe(true);
    expect(asked.filter(({ hasKey }) => hasKey)).toMatchObject([
      { path: expect.stringContaining('/missed') },
    ]);
  });

  it('puts every match that waits for the reader before the lobbies, and hides none', async () => {
    for (const lobby of [false, false, true, true]) {
      const table = await newTable(url, { seats: TWO, lobby });
      await table.read();
      amendTable(table.id, { token: table.tokens[0] });
    }
    const news = {};
    for (const { id } of knownTables.get()) news[id] = await fetchNews(id);
    const phases = (most) =>
      tablesToShow(knownTables.get(), news, most).map(({ id }) => news[id].value.phase);
    expect(phases(1)).toEqual(['playing', 'playing']);
    expect(phases(3)).toEqual(['playing', 'playing', 'lobby']);
  });

  it('gives no turn to a token that has been replaced', async () => {
    const table = await newTable(url, { seats: TWO });
    amendTable(table.id, { token: table.tokens[1], seat: 1 });
    await table.asHost('/reissue', { name: 'Bo' });
    const news = await fetchNews(table.id);
    expect([knownTable(table.id).seat, isMyTurn(knownTable(table.id), news)]).toEqual([
      null,
      false,
    ]);
  });

  it('lists a match again that a restore has taken back to before its end', async () => {
    const table = await newTable(url, { seats: TWO });
    amendTable(table.id, { token: table.tokens[1], endedAt: Date.now(), rematch: 'lost' });
    remember(table.id, await table.read(1));
    const { endedAt, rematch, seat } = knownTable(table.id);
    expect([endedAt, rematch, seat]).toEqual([undefined, undefined, 1]);
  });

  it('keeps the tables that ended last, however long ago they began', () => {
    amendTable('slow', { token: 'token' });
    for (let day = 1; day <= 20; day++) amendTable(`day ${day}`, { token: 'token', endedAt: day });
    amendTable('slow', { endedAt: 21 });
    expect(['slow', 'day 1', 'day 2'].filter(knownTable)).toEqual(['slow', 'day 2']);
  });

  it('finds a rematch that starts a week after the match', async () => {
    const first = await newTable(url, { seats: TWO });
    const endedAt = Date.now() - 7 * 24 * 3_600_000;
    amendTable(first.id, { token: first.tokens[1], endedAt });
    const second = await rematchOf(first);
    expect(isWatched(knownTable(first.id), false)).toBe(true);
    await fetchNews(first.id);
    expect(knownTable(second.id)).toMatchObject({ token: first.tokens[1], seat: 1 });
  });
});
