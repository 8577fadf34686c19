// Faults that players have met at other programs' online tables.
import { once } from 'node:events';
import { beforeAll, describe, expect, it } from 'vitest';
import WebSocket from 'ws';
import { SOCKETS_A_SEAT } from '../../online/service/limits.ts';
import { KINDS, newLocation } from '../testing/locations.ts';
import { serving } from '../testing/serving.ts';
import { newTable, watching } from '../testing/tables.ts';

describe.each(KINDS)('a table on %s', (kind) => {
  let url = '';
  let skippedMs = 0;
  beforeAll(async () => {
    ({ url } = await serving(await newLocation(kind), { now: () => Date.now() + skippedMs }));
  });

  async function callBot(table) {
    return (await table.ask('/stand-in', table.tokens[0], { seat: 1 })).status;
  }

  async function seatBotAfter(table, milliseconds) {
    skippedMs += milliseconds;
    if (kind === 'PostgreSQL' && (await callBot(table)) !== 200) {
      // The servers' news of who was here came just after the skip, and began the minute anew.
      skippedMs += 61_000;
    }
    expect(await callBot(table)).toBe(200);
  }

  it('keeps all of four passes made at the same moment', async () => {
    const table = await newTable(url);
    const moves = await Promise.all(table.tokens.map((_, seat) => table.moveOf(seat)));
    await Promise.all(moves.map((move, seat) => table.act(seat, move)));
    for (const [seat, { cards }] of moves.entries()) {
      expect((await table.read((seat + 1) % 4)).snapshot.view.received).toEqual(cards);
    }
  });

  it('plays one card for a double tap', async () => {
    const table = await newTable(url, { game: 'sproyte' });
    const [seat] = (await table.read()).snapshot.toAct;
    const move = await table.moveOf(seat);
    const taps = await Promise.all(['a', 'b'].map((id) => table.act(seat, { ...move, id })));
    expect(taps.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  it('has no undo, even for one person among bots', async () => {
    const table = await newTable(url, { seats: ['human', 'easy', 'easy', 'easy'] });
    await table.playRound();
    expect((await table.read(0)).snapshot).toMatchObject({ decision: 1, canUndo: false });
    expect((await table.ask('/undo', table.tokens[0], { decision: 1 })).status).toBe(404);
  });

  it('keeps a player who has rejoined when the old socket closes', async () => {
    const table = await newTable(url);
    const [old, fresh] = [table.watch(0), table.watch(0)];
    await Promise.all([old.until(), fresh.until()]);
    old.socket.close();
    await old.closed;
    await table.act(1, await table.moveOf(1));
    const view = await fresh.until(({ snapshot }) => snapshot.toAct.length === 3);
    expect([view.seat, view.seats[0].presence]).toEqual([0, 'here']);
  });

  it("lets in a seat's newest socket, however many old ones hang on", async () => {
    const table = await newTable(url);
    const sockets = [];
    for (let count = 0; count <= SOCKETS_A_SEAT; count++) {
      sockets.push(table.watch(0));
      await sockets.at(-1).until();
    }
    await sockets[0].closed;
    expect(sockets[0].messages.at(-1)).toEqual({ type: 'refused', code: 'conflict' });
  });

  it("locks nobody out after a stranger's tries with a bad token", async () => {
    const table = await newTable(url);
    const move = await table.moveOf(0);
    const stranger = watching(url, table.id, 'bad');
    await stranger.closed;
    expect(stranger.messages).toEqual([{ type: 'refused', code: 'wrong-token' }]);
    expect((await table.ask('', 'bad')).status).toBe(401);
    expect((await table.ask('/actions', 'bad', move)).status).toBe(401);
    expect((await table.ask('/actions', undefined, move)).status).toBe(401);
    expect((await table.act(0, move)).status).toBe(200);
  });

  it('gives a lost seat back by a new link, ends the old one, and tells everyone', async () => {
    const table = await newTable(url);
    const lost = table.watch(1);
    const { snapshot } = await lost.until();
    const { token } = (await table.asHost('/reissue', { name: 'Bo' })).reply;
    await lost.closed;
    expect(lost.messages.at(-1).code).toBe('wrong-token');
    expect((await watching(url, table.id, token).until()).snapshot).toEqual(snapshot);
    expect((await table.read(0)).seats.map(({ reissued }) => reissued)).toEqual([0, 1, 0, 0]);
  });

  const WAYS_BACK = {
    'a socket': (table) => table.watch(1).until(),
    'reading the table': (table) => table.read(1),
    asking: (table) => table.ask('/return', table.tokens[1], {}),
  };

  it.each(Object.keys(WAYS_BACK))('gives a seat back from a bot by %s', async (way) => {
    const table = await newTable(url);
    skippedMs += 50_000;
    expect(await callBot(table)).toBe(409);
    await seatBotAfter(table, 11_000);
    const other = table.watch(0);
    await other.until(({ snapshot }) => !snapshot.toAct.includes(1));

    await WAYS_BACK[way](table);
    await other.until(({ seats }) => !seats[1].standIn);
    while (!(await table.moveOf(1))) {
      for (const seat of [0, 2, 3]) {
        const move = await table.moveOf(seat);
        if (move) await table.act(seat, move);
      }
    }
    expect((await table.act(1, await table.moveOf(1))).status).toBe(200);
  });

  it('leaves the seat to the bot when a hidden page connects', async () => {
    const table = await newTable(url);
    await seatBotAfter(table, 61_000);
    const socket = new WebSocket(`${url.replace('http', 'ws')}/api/tables/${table.id}/socket`);
    await once(socket, 'open');
    socket.send(JSON.stringify({ token: table.tokens[1], hidden: true }));
    const [data] = await once(socket, 'message');
    socket.close();
    const { seat, seats } = JSON.parse(data).table;
    expect([seat, seats[1].standIn]).toEqual([1, true]);
  });

  it('lets a bot play for one who is there but keeps the table waiting three minutes', async () => {
    const table = await newTable(url);
    await table.act(2, await table.moveOf(2));
    const presences = [];
    for (let step = 0; step < 9; step++) {
      skippedMs += 20_000;
      await Promise.all([table.read(1), table.read(2)]);
      presences.push((await table.read()).seats.slice(1, 3).map(({ presence }) => presence));
    }
    expect(presences.slice(-2)).toEqual([
      ['here', 'here'],
      ['away', 'here'],
    ]);
  });

  it('passes a phrase on, but not a stream of them', async () => {
    const table = await newTable(url);
    const spectator = table.watch();
    await spectator.until();
    const say = async (phrase) => (await table.ask('/phrases', table.tokens[2], { phrase })).status;
    expect((await Promise.all([say('oops'), say('oops')])).sort()).toEqual([200, 429]);
    expect((await spectator.until(({ said }) => said)).said).toEqual({ seat: 2, phrase: 'oops' });
    expect(await say('<b>')).toBe(400);
  });
});
